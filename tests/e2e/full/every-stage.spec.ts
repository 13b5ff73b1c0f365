import { expect } from '@playwright/test';
import { flightHome, journeyCourse } from '../../../src/game/modes/journey.ts';
import { solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { JOURNEY, STAGES } from '../../../src/game/stages/journey/index.ts';
import { LAST_STAGES } from '../../../src/game/stages/journey/lands.ts';
import { flyStage, headingOf, test } from '../../support/game.ts';

test('real input flies every stage for its feathers and birds, then home, then each bonus', async ({
  open,
  page,
}) => {
  test.slow();
  const game = await open('', { hertz: 20 });
  await game.click('Journey', 'journey');
  await game.click('Play', 'play');
  const hatched = [];
  for (let number = 1; number <= JOURNEY.length; number++) {
    const course = journeyCourse(number);
    await game.until('[data-phase=ready]');
    await game.advance(400);
    await flyStage(game, course, solvePerfectly(course));
    await game.results();
    const praise = LAST_STAGES.includes(number) ? '(All r|R)escued' : 'Flawless';
    expect(await headingOf(page)).toMatch(new RegExp(`^${number}\\. .* ${praise}!$`));
    await game.advance(1500);
    for (const name of await page.getByRole('button', { name: /^Fly / }).allInnerTexts())
      hatched.push(`${number} ${name}`);
    await game.press('Space');
  }
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await flyStage(game, flightHome(), solvePerfectly(flightHome()));
  await game.results();
  expect(await headingOf(page)).toBe('Flight Home Home!');
  await game.advance(1500);
  await game.click('Map', 'journey');
  for (let number = JOURNEY.length + 1; number <= STAGES.length; number++) {
    const course = journeyCourse(number);
    await game.advance(600);
    await page.getByRole('button', { name: `Stage ${number}:` }).click();
    await game.until('[data-phase=ready]');
    await game.advance(400);
    await flyStage(game, course, solvePerfectly(course));
    await game.results();
    await game.advance(1500);
    await game.click('Map', 'journey');
  }
  const landBirds = ['Penny', 'Coco', 'Dusty', 'Yodel', 'Nova'].map(
    (name, land) => `${LAST_STAGES[land]} Fly ${name}`,
  );
  expect(hatched.filter((each) => !each.includes('Waddles')).sort()).toEqual(
    ['1 Fly Peep', '7 Fly Quill', '17 Fly Duchess', ...landBirds].sort(),
  );
  const { feathers, bests } = await game.save();
  expect([Object.values(feathers), bests]).toEqual([Array(STAGES.length).fill(7), {}]);
});
