import { expect } from '@playwright/test';
import { migration } from '../../../src/game/modes/migration.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import {
  crashAndWait,
  flyStage,
  getReady,
  headingOf,
  loseEveryBird,
  sharedLink,
  test,
} from '../../support/game.ts';
import { courseNamed } from '../../support/runs.ts';

const course = courseNamed('~2.round', migration);
const ADDRESS = '#mode=migration&course=~2.round';

async function migrate(game, gates) {
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await flyStage(game, course, solve(course, gates));
  await crashAndWait(game);
  await loseEveryBird(game);
  return Number((await game.state()).score);
}

test('real input flies one whole round, with no pause, and each land is named', async ({ open, page }) => {
  const gates = course.terrain.leg(5).from + 1;
  const game = await open(ADDRESS);
  await game.until('[data-phase=ready] .land-sign');
  await page.evaluate(() => {
    window.signs = [];
    const sign = document.querySelector('.land-sign');
    new MutationObserver(() => sign.textContent?.startsWith('+') || signs.push(sign.textContent)).observe(
      sign,
      {
        childList: true,
      },
    );
  });
  expect(await migrate(game, gates)).toBeGreaterThanOrEqual(gates);
  expect(await page.evaluate('signs')).toEqual(['Desert', 'Coast', 'Town', 'Peaks', 'Round 2']);
  expect((await game.save()).counts).toMatchObject({ lands: 5, 'clean past hawk': 1 });
});

test('a duel goes there and back, and its replay plays to the end', async ({ open, page, newProfile }) => {
  const hers = await open(ADDRESS);
  const first = await migrate(hers, 5);
  const his = await open(new URL(await sharedLink(hers, 'Maya')).hash, { on: await newProfile() });
  expect(await headingOf(his.page, 2)).toBe(`Beat Maya’s ${first}`);
  await getReady(his);
  await expect(his.page.locator('bdi.ghost')).toHaveText('Maya');
  const second = await migrate(his, 12);
  expect(await headingOf(his.page)).toBe(`You beat Maya ${second}–${first}`);
  await expect(his.page.locator('.route-flag')).toHaveCount(1);
  const reply = await sharedLink(his, 'Sam', 'Send it back');

  await hers.click('Back', 'game-over');
  await hers.click('Replay', 'replay');
  await hers.until('[aria-label=Resume]');
  await page.evaluate((hash) => (location.hash = hash), new URL(reply).hash);
  await hers.until('[data-scene=flock]');
  expect(await headingOf(page, 2)).toBe(`Beat Sam’s ${second}`);
});

test('it flies at half speed with the guide tone on, and the best is kept for that speed', async ({
  open,
}) => {
  const game = await open(ADDRESS, { settings: { guide: true, speed: 50 } });
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await game.fly(solve(course, 7), undefined, 0.5);
  await crashAndWait(game);
  await loseEveryBird(game);
  expect((await game.save()).courses['migration@50:~2.round'].score).toBeGreaterThanOrEqual(7);
});
