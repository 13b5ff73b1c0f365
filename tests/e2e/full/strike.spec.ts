/** The player's side of a fight with a giant, and the story round it. */

import { expect } from '@playwright/test';
import { storageScript } from '../../../scripts/support/stepped-page.ts';
import { solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { stageNumberOf } from '../../../src/game/stages/journey/index.ts';
import { flyStage, listen, test } from '../../support/game.ts';
import { courseOfStage } from '../../support/journey.ts';

const crane = courseOfStage('rush-hour');

test('a knockout is told, wins a trophy for the results and the map, and is replayed', async ({
  open,
  page,
  site,
}) => {
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate(
    storageScript({ 'flappy-flock 2 revision': 1, 'flappy-flock 2 record feathers rush-hour': 1 }),
  );
  const game = await open(`#stage=${stageNumberOf(crane)}`);
  await game.advance(400);
  const heard = await listen(page);
  const count = crane.stage.pieces.filter(({ kind }) => kind === 'weakspot').length;
  const story = [
    `Crane! ${count} weak spots to hit.`,
    ...Array.from({ length: count }, (_, hit) => `Hit! ${hit + 1} of ${count}.`),
    'Crane knocked out!',
  ];
  const ofFight = async () => (await heard()).filter((text) => /^(Crane|Hit)/.test(text));
  // The presses allow for each hit-stop, so the bird would crash if the clock did not stand still.
  await flyStage(game, crane, solvePerfectly(crane));
  await game.results();
  expect([(await game.state()).crashes, await ofFight()]).toEqual(['0', story]);
  const trophy = page.getByRole('img', { name: 'Trophy: Crane' });
  await expect(page.locator('.fights')).toHaveText('Crane knocked out!');
  await game.advance(1500);
  await expect(trophy).toBeVisible();

  await game.click('Replay', 'replay');
  await game.advance(12_000);
  await game.until('.giant-banner:not([hidden]) .lost');
  await expect(page.locator('.giant-banner')).toBeVisible();
  await game.advance(40_000);
  expect(await ofFight()).toEqual(story);

  await game.visit(site.url);
  await game.click('Journey', 'journey');
  await expect(trophy).toBeVisible();
});

test('the theft of the eggs is told once, and costs the bird nothing', async ({ open, page }) => {
  const first = courseOfStage('first-flight');
  const game = await open('#stage=1');
  await game.advance(400);
  const heard = await listen(page);
  await flyStage(
    game,
    first,
    solvePerfectly(first).filter((tick) => tick < 500),
  );
  expect((await heard()).filter((text) => /hawk/.test(text))).toEqual(['The hawk steals five eggs!']);
  expect(await game.state()).toMatchObject({ phase: 'flying', crashes: '0' });
});
