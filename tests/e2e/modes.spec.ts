import { expect } from '@playwright/test';
import { readLink } from '../../src/game/link/link.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { replay } from '../../src/game/rules/run.ts';
import {
  buttonNamed,
  getReady,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  saveWith,
  sharedLink,
  test,
} from '../support/game.ts';
import { courseNamed, flown } from '../support/runs.ts';

test('Rush keeps its own record and makes its own links', async ({ open, page }) => {
  await rigRandom(page);
  const game = await open('#mode=rush');
  await game.until('[data-phase=ready]');
  await game.fly(solve(courseNamed(RIGGED_COURSE, rush), 33));
  await game.results();
  expect((await game.save()).bests).toEqual({ 'rush@100': 33 });
  const { course, birds } = readLink(await sharedLink(game));
  expect([course.mode.id, replay(course, birds[0].flaps).score]).toEqual(['rush', 33]);
});

test('speed assist slows the same run, keeps its own record and is marked in links', async ({
  open,
  page,
}) => {
  await rigRandom(page);
  const game = await open();
  await game.click('Settings', 'settings');
  await page.getByRole('slider', { name: 'Game speed' }).press('Home');
  await game.click('Menu', 'menu');
  await getReady(game);
  await game.fly(solve(courseNamed(RIGGED_COURSE), 3), undefined, 0.5);
  await game.results();
  expect((await game.save()).bests).toEqual({ 'classic@50': 3 });
  expect(readLink(await sharedLink(game)).birds[0].speed).toBe(50);
});

test('the coach names the fault, and practice sets no record', async ({ open, page }) => {
  const course = courseNamed('smallest');
  const flaps = solve(course, 6);
  const game = await open('#course=smallest');
  const mistimed = flown(course, flaps.with(10, flaps[10] - 20));
  await playThrough(game, mistimed.flaps);
  await expect(page.locator('.advice')).toHaveText('Missed a flap');
  const before = await game.save();
  await game.click('Replay', 'replay');
  await game.click('Practice', 'play');
  const resumeAt = mistimed.flaps.findLast((tick) => tick <= mistimed.run.tick - 240);
  await game.fly(flaps.filter((tick) => tick >= resumeAt).map((tick) => tick - resumeAt));
  await game.results();
  expect(await game.state()).toMatchObject({ score: '6', best: `${mistimed.run.score}` });
  expect(await game.save()).toEqual(before);
  await expect(buttonNamed(page, 'Share')).toBeHidden();
  await game.click('Rewind', 'play');
  await game.fly([0]);
  await game.results();
  await game.click('Real run', 'game-over');
  expect((await game.state()).score).toBe(`${mistimed.run.score}`);
  await expect(buttonNamed(page, 'Share')).toBeVisible();
});

test('a party: a tie replays, keys and zones both flap, and the first to three wins', async ({
  open,
  page,
}) => {
  const game = await open();
  await game.click('Friends', 'flocks');
  await game.click('Party', 'party');
  await game.click('3');
  await game.click('Play', 'party-round');
  const round = async (flap) => {
    await game.until('[data-phase=flying]');
    await game.advance(300);
    await flap?.();
    await game.until('.round-over');
    await expect(page.locator('bdi.bird:visible')).toHaveCount(0);
    const heading = await page.getByRole('heading').innerText();
    await page.keyboard.press('Space');
    return heading;
  };
  const [keyOfSecond, zoneOfThird] = [() => page.keyboard.press('l'), () => page.touchscreen.tap(350, 400)];
  const headings = [];
  for (const flap of [undefined, keyOfSecond, zoneOfThird, zoneOfThird, keyOfSecond, zoneOfThird])
    headings.push(await round(flap));
  expect(headings).toEqual([
    'A tie!',
    ...[2, 3, 3, 2].map((player) => `Player ${player} wins the round!`),
    'Player 3 wins the match!',
  ]);
});

test('birds unlock and can be flown; records show bests and recent scores', async ({ open, page }) => {
  const game = await open('', { save: saveWith({}, { empty: false }) });
  await game.click('Nest', 'birds');
  await game.click('Records', 'records');
  await expect(page.getByRole('img', { name: 'Recent scores: 3, 8, 23, 5 and 11' })).toBeVisible();
  await expect(page.locator('.classic').getByRole('img', { name: '23', exact: true })).toBeVisible();
  await game.click('Menu', 'menu');
  await game.click('Nest', 'birds');
  await game.click('Jazz');
  await expect(buttonNamed(page, 'Locked: Reach 40 in Play or Rush: 23 so far')).toBeVisible();
  await expect.poll(async () => (await game.settings())?.look).toBe(2);
});
