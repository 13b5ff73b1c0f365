import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { classic } from '../../src/game/modes/classic.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { JOURNEY } from '../../src/game/stages/journey/index.ts';
import { SteppedPage } from '../support/stepped-page.ts';
import { assertFlat, type Census, census, WATCH_FILES } from './census.ts';
import { cancelledClipLeaks, finishedClipLeaks, formLeaks, treeLeaks } from './scene-leaks.ts';

const WARM_UP_RESTARTS = 60;
const BUSY_STAGE = JOURNEY.length;
const HATCHING_MS = 4000;

type Size = Record<
  'restarts' | 'gates' | 'migrationGates' | 'formFlights' | 'nestVisits' | 'cancelledClips' | 'finishedClips',
  number
>;

/** For its replay and its missions, a stage keeps of each crash a try, its two lists and two runs, and two lines of the log. */
function withRecordsOf(crashes: number, before: Census): Census {
  return {
    ...before,
    objects: before.objects + 7 * crashes,
    kilobytes: before.kilobytes + Math.round(crashes / 2),
  };
}

export async function soakLeaks(
  page: Page,
  url: string,
  { restarts, gates, migrationGates, formFlights, nestVisits, cancelledClips, finishedClips }: Size,
): Promise<string> {
  await page.addInitScript(WATCH_FILES);
  const game = await SteppedPage.open(page, `${url}#course=soak`, 20);
  const devtools = await page.context().newCDPSession(page);
  const restart = async (times: number): Promise<void> => {
    for (let i = 0; i < times; i++) {
      await page.keyboard.press('Space');
      await game.advance(250);
      await page.keyboard.press('Space');
      await game.advance(2200);
    }
    assert.equal((await game.state()).scene, 'game-over');
  };
  await restart(WARM_UP_RESTARTS);
  const warm = await census(page, devtools);
  await restart(restarts);
  const restarted = await census(page, devtools);

  const farFlaps = solve(createCourse(classic, 'soak'), gates) ?? [];
  const flyFar = async (): Promise<Census> => {
    await page.keyboard.press('Space');
    await game.advance(250);
    await game.fly(farFlaps);
    await game.results();
    // Until its new birds have been seen to hatch, every later result shows them too.
    await game.advance(HATCHING_MS);
    assert.equal((await game.state()).score, `${gates}`);
    await restart(1);
    return census(page, devtools);
  };
  // The first such run hatches birds and leaves a ghost, and those stay.
  const [flown, flownAgain] = [await flyFar(), await flyFar()];

  await game.visit(`${url}#stage=${BUSY_STAGE}`);
  await game.until('.way');
  const crash = async (times: number): Promise<Census> => {
    for (let i = 0; i < times; i++) {
      await page.keyboard.press('Space');
      await game.advance(2200);
    }
    return census(page, devtools);
  };
  const [warmOnStage, crashed] = [await crash(WARM_UP_RESTARTS), await crash(restarts)];
  assert.equal((await game.state()).crashes, `${WARM_UP_RESTARTS + restarts}`);
  // The same course three times. The first meets every stretch, and the second brings a ghost.
  const flyway = createCourse(migration, '~2.soak');
  const flaps = solve(flyway, migrationGates) ?? [];
  const migrate = async (): Promise<Census> => {
    await game.until('[data-phase=ready]');
    await game.advance(500);
    await game.fly(flaps);
    for (; (await game.state()).scene === 'play'; await game.advance(4000))
      if ((await game.state()).phase === 'ready') await page.keyboard.press('Space');
    await game.advance(HATCHING_MS);
    assert(Number((await game.state()).score) >= migrationGates);
    await game.click('Play again', 'play');
    return census(page, devtools);
  };
  await game.visit(`${url}#mode=migration&course=${flyway.name}`);
  await migrate();
  const [migrated, migratedAgain] = [await migrate(), await migrate()];
  assert.equal(await page.evaluate('Howler.ctx.state'), 'running');
  return [
    assertFlat(`${restarts} restarts`, warm, restarted),
    assertFlat(`a run of ${gates} gates`, flown, flownAgain),
    assertFlat(`${restarts} crashes on a stage`, withRecordsOf(restarts, warmOnStage), crashed),
    assertFlat(`a Migration of ${migrationGates} gates, with music`, migrated, migratedAgain),
    await formLeaks(game, devtools, url, formFlights),
    await cancelledClipLeaks(game, devtools, url, cancelledClips),
    ...(finishedClips ? [await finishedClipLeaks(game, devtools, url, finishedClips)] : []),
    await treeLeaks(game, devtools, url, nestVisits),
  ].join('\n');
}
