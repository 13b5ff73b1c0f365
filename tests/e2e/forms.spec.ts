import { expect } from '@playwright/test';
import { wordsIn } from '../../scripts/messages/load.ts';
import { judge } from '../../src/game/flight/judge.ts';
import { packFlaps } from '../../src/game/link/flaps.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { solvePerfectly } from '../../src/game/pilots/solver.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { replay } from '../../src/game/rules/run.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { crashAndWait, flyStage, getReady, headingOf, test } from '../support/game.ts';
import { birdOn } from '../support/runs.ts';
import { flapsFrom } from '../support/stages.ts';

const words = wordsIn('en');
/** Each ends a bird that is left alone, before its third gate. */
const OBSTACLES = {
  rocket: '230 200 above',
  diver: '230 sky  jellyfish x=-50 y=90 count=3 travel=0 phase=0',
  bat: '230 200  spikes x=-50 height=40 count=2',
};

for (const [form, obstacle] of Object.entries(OBSTACLES)) {
  test(`a ${form} is named, crashes, restarts as one, and its flight is the one that a link replays`, async ({
    open,
    page,
  }) => {
    const course = stageCourse(
      parseStage(`town 230 sky ${form} gates=3 230 sky ${obstacle} 230 sky 230 sky`),
    );
    const clean = solvePerfectly(course);
    const [wayIn, wayOn] = [
      clean.filter((tick) => tick < gateDistance(0)),
      flapsFrom(restartPoint(course, 2)),
    ];
    const crash = replay(course, wayIn);
    const inputs = [...wayIn, ...wayOn.map((tick) => tick - gateDistance(1) + crash.tick)];
    const maya = { ...birdOn(course, 1), name: 'Maya', flaps: inputs };
    const game = await open(writeLink({ course, birds: [maya] }));
    const status = page.locator('.spoken[role=status]');
    await getReady(game);
    expect((await game.state()).form).toBe('bird');

    await flyStage(game, course, wayIn);
    await game.until(`[data-form=${form}]`);
    await expect(status).toHaveText(words.forms[form]);
    await crashAndWait(game);
    expect(await game.state()).toMatchObject({ form, score: '2', crashes: '1' });

    await game.advance(500);
    await flyStage(game, course, wayOn);
    await game.results();
    expect([(await game.state()).form, judge(course, inputs).crashes]).toEqual([undefined, 1]);
    expect(await headingOf(page)).toMatch(/tie/i);
    await expect
      .poll(async () => (await game.save()).courses[`journey@100:${course.name}`].flaps)
      .toBe(packFlaps(inputs));
  });
}

test('a classic flight is a bird’s', async ({ open }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  expect((await game.state()).form).toBe('bird');
});
