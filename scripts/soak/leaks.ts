import assert from 'node:assert/strict';
import type { CDPSession, Page } from '@playwright/test';
import { classic } from '../../src/game/modes/classic.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { JOURNEY } from '../../src/game/stages/journey/index.ts';
import { SteppedPage } from '../support/stepped-page.ts';

const WARM_UP_RESTARTS = 60;
const BUSY_STAGE = JOURNEY.length;
const HATCHING_MS = 4000;
/** How much each count may grow. Each is less than the quick soak's restarts, so one leaked a restart shows. */
const SLACK = { objects: 40, listeners: 30, elements: 30, audioNodes: 30 };
/** For what a run keeps of itself, such as its flaps. */
const KILOBYTES_SLACK = 40;

type Size = Record<'restarts' | 'gates' | 'migrationGates', number>;
type Census = Record<keyof typeof SLACK | 'kilobytes', number>;

/** The page's objects and their data. Compiled code is left out, since it grows for as long as the compiler warms up. */
async function weighHeap(devtools: CDPSession): Promise<Pick<Census, 'objects' | 'kilobytes'>> {
  let text = '';
  const collect = ({ chunk }: { chunk: string }): unknown => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let objects = 0;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[nodes[at + fields.indexOf('type')]];
    if (/^(object|closure)$/.test(type)) objects++;
    if (/^(object|closure|array|number|.*string)$/.test(type))
      bytes += nodes[at + fields.indexOf('self_size')];
  }
  return { objects, kilobytes: Math.round(bytes / 1000) };
}

async function census(page: Page, devtools: CDPSession): Promise<Census> {
  // Sounds end in real time, however fast the game was stepped.
  await page.waitForTimeout(1500);
  for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'AudioNode.prototype',
    objectGroup: 'census',
  });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup: 'census',
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'census' });
  return {
    ...(await weighHeap(devtools)),
    listeners: jsEventListeners,
    elements: nodes,
    audioNodes: Number(/\d+/.exec(objects.description ?? '')),
  };
}

/** A stage keeps one small record of each crash, for its replay. */
function withRecordsOf(crashes: number, before: Census): Census {
  return {
    ...before,
    objects: before.objects + crashes,
    kilobytes: before.kilobytes + Math.round(crashes / 25),
  };
}

function assertFlat(what: string, before: Census, after: Census): string {
  const report = `${what}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`;
  for (const key of Object.keys(before) as (keyof Census)[]) {
    assert(
      after[key] - before[key] <= { ...SLACK, kilobytes: KILOBYTES_SLACK }[key],
      `${key} grew. ${report}`,
    );
  }
  return report;
}

export async function soakLeaks(
  page: Page,
  url: string,
  { restarts, gates, migrationGates }: Size,
): Promise<string> {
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
  ].join('\n');
}
