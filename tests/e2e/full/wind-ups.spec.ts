import { expect } from '@playwright/test';
import { SteppedPage, steppedTime } from '../../../scripts/support/stepped-page.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { rush } from '../../../src/game/modes/rush.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { windUpsOn } from '../../../src/game/pilots/wind-ups.ts';
import { replay } from '../../../src/game/rules/run.ts';
import {
  getReady,
  headingOf,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  test,
  withhold,
} from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const course = courseNamed(RIGGED_COURSE);
const outflownBy = (flaps) => {
  const { tick } = replay(course, flaps);
  return windUpsOn(course).filter((each) => each.isDownBefore(each.tickShownAt(tick))).length;
};
const flock = async (game) => Number((await game.state()).flock);

test('thirty take off on one canvas, thin out, and make the story of a low score', async ({ open, page }) => {
  await rigRandom(page);
  const game = await open();
  await getReady(game);
  expect(await flock(game)).toBe(30);
  await expect(page.locator('canvas.wind-ups:visible')).toHaveCount(1);
  const [three, two] = [3, 2].map((gates) => outflownBy(solve(course, gates)));
  await game.fly(solve(course, 3));
  await game.until('[data-phase=crashing]');
  await expect(page.locator('.counter')).toHaveText(`${30 - three}`);
  await game.results();
  expect([await headingOf(page), await flock(game)]).toEqual([
    `New best! You outflew ${three} of 30`,
    30 - three,
  ]);
  await playThrough(game, solve(course, 2));
  expect(await headingOf(page)).toBe(`You outflew ${two} of 30`);

  await game.click('Replay', 'replay');
  expect(await flock(game)).toBe(30);
  await game.until('[aria-label=Resume]');
  expect(await flock(game)).toBe(30 - two);
  await game.click('Back', 'game-over');
  await playThrough(game, [0]);
  expect(await headingOf(page)).toBe('Splat!');
  await game.click('Menu', 'menu');
  await game.click('Nest', 'birds');
  await game.click('Records', 'records');
  await expect(page.getByRole('listitem').first()).toHaveText(`Best place of 31${31 - three}`);
});

test('outlasting them all is cheered, and the run goes on', async ({ open, page }) => {
  const on = courseNamed(RIGGED_COURSE, rush);
  await rigRandom(page);
  const game = await open('#mode=rush');
  await game.until('[data-phase=ready]');
  await game.advance(400);
  const flaps = solve(on, 45);
  let cheers = 0;
  await game.fly(flaps, async () => {
    await game.press('Space');
    if (await page.locator('.callout:visible', { hasText: 'Last one flying!' }).count()) cheers++;
  });
  await game.results();
  expect(cheers).toBeGreaterThan(0);
  expect([await headingOf(page), (await game.state()).score]).toEqual([
    'New best! You outflew all 30!',
    '45',
  ]);
});

test('the counter drops bonk by bonk', async ({ open, page }) => {
  await rigRandom(page);
  const game = await open();
  await getReady(game);
  await page.locator('.counter').evaluate((counter) => {
    window.counts = new Set();
    const note = () => counts.add(counter.textContent) && requestAnimationFrame(note);
    note();
  });
  await game.fly(solve(course, 3));
  const counts = await page.evaluate(() => [...counts].map(Number));
  expect(Math.max(...counts.slice(1).map((count, i) => counts[i] - count))).toBeLessThanOrEqual(2);
  expect(counts.at(-1)).toBeLessThan(20);
});

test('Settings turns them off, and a duel has none', async ({ open, page, newProfile }) => {
  const game = await open();
  await game.click('Settings', 'settings');
  await page.getByLabel('Wind-up birds').selectOption('off');
  await game.click('Menu', 'menu');
  const duel = await open(writeLink({ course, birds: [birdOn(course, 2)] }), { on: await newProfile() });
  for (const each of [game, duel]) {
    await getReady(each);
    expect(await flock(each)).toBe(0);
    await expect(each.page.locator('canvas.wind-ups')).toBeHidden();
  }
});

for (const settings of [{ reducedMotion: 'on' }, { highContrast: 'on' }, { guide: true }]) {
  test(`with ${Object.keys(settings)} they start switched off, and can be switched on`, async ({
    open,
    page,
  }) => {
    const game = await open('', { settings });
    await getReady(game);
    expect(await flock(game)).toBe(0);
    await game.click('Menu', 'menu');
    await game.click('Settings', 'settings');
    await page.getByLabel('Wind-up birds').selectOption('on');
    await game.click('Menu', 'menu');
    await getReady(game);
    expect(await flock(game)).toBe(30);
  });
}

test('the first flap does not wait for them, and they join the same flight later', async ({ page, site }) => {
  await rigRandom(page);
  const release = await withhold(page, '**/screens-*.js');
  await page.addInitScript(steppedTime(60));
  const game = new SteppedPage(page);
  await page.goto(site.url);
  await game.until('[data-scene=menu]');
  await getReady(game);
  const flaps = solve(course, 3);
  let pressed = 0;
  await game.fly(flaps, async () => {
    await game.press('Space');
    if (++pressed !== 8) return;
    expect((await game.state()).flock).toBeUndefined();
    release();
    await page.locator('canvas.wind-ups').waitFor({ state: 'attached' });
  });
  await game.results();
  expect(await headingOf(page)).toContain(`You outflew ${outflownBy(flaps)} of 30`);
});
