import { expect } from '@playwright/test';
import { wordsIn } from '../../../scripts/messages/load.ts';
import { journeyCourse } from '../../../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { giantOf } from '../../../src/game/stages/giants/plans.ts';
import { LAST_STAGES } from '../../../src/game/stages/journey/lands.ts';
import { isGiant } from '../../../src/game/stages/pieces/index.ts';
import { flyStage, test } from '../../support/game.ts';

for (const number of LAST_STAGES) {
  const course = journeyCourse(number);
  const name = wordsIn('en').workshop.parts[giantOf(course.stage.pieces.find(isGiant))];

  for (const [what, flapsOn, ending] of [
    ['knocks out', solvePerfectly, `${name} knocked out!`],
    ['only survives', (on) => solve(on, on.gates), `${name} got away`],
  ])
    test(`real input ${what} the ${name}, and finishes the stage`, async ({ open, page }) => {
      const game = await open(`#stage=${number}`, { hertz: 20 });
      await game.until('[data-phase=ready]');
      await game.advance(400);
      await flyStage(game, course, flapsOn(course));
      await game.results();
      await expect(page.locator('.results .fights')).toHaveText(ending);
      await expect
        .poll(async () => (await game.save())?.courses[`journey@100:${course.name}`]?.crashes)
        .toBe(0);
    });
}
