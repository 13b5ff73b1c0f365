import { expect } from '@playwright/test';
import { storageScript } from '../../../scripts/support/stepped-page.ts';
import { judge } from '../../../src/game/flight/judge.ts';
import { readLink } from '../../../src/game/link/link.ts';
import { flightHome, journeyCourse } from '../../../src/game/modes/journey.ts';
import { solvePerfectly } from '../../../src/game/pilots/solver.ts';
import { ALL_FEATHERS } from '../../../src/game/progress/feathers.ts';
import { JOURNEY } from '../../../src/game/stages/journey/index.ts';
import {
  buttonNamed,
  flyStage,
  focusedName,
  headingOf,
  middleOf,
  sharedLink,
  test,
} from '../../support/game.ts';
import { numberOf } from '../../support/journey.ts';
import { layoutFaults } from '../../support/layout-faults.ts';

const EVERY_FEATHER = JOURNEY.map(() => 7);

/** `feathers` are the bits of each stage, from the first. */
const storeFeathers = (page, feathers) =>
  page.evaluate(
    storageScript({
      'flappy-flock 2 revision': 100 + feathers.length,
      ...Object.fromEntries(
        feathers.map((bits, index) => [`flappy-flock 2 record feathers ${JOURNEY[index].id}`, bits]),
      ),
    }),
  );

async function openMap(open, feathers, settings?) {
  const game = await open('', { settings });
  await storeFeathers(game.page, feathers);
  await game.visit();
  await buttonNamed(game.page, 'Journey').tap();
  await game.until('[data-scene=journey]');
  await game.advance(400);
  return game;
}

async function flyHome(game) {
  await game.advance(400);
  await flyStage(game, flightHome(), solvePerfectly(flightHome()));
  await game.results();
  await game.advance(1500);
}

const stop = (page, number) => page.getByRole('button', { name: `Stage ${number}:` });

async function expectBirdOn(page, number) {
  const [bird, under] = await Promise.all([page.locator('.traveller'), stop(page, number)].map(middleOf));
  expect(bird.x).toBeCloseTo(under.x, 0);
  expect(Math.abs(under.y - bird.y)).toBeLessThan(60);
  await expect(page.locator('.traveller')).toBeInViewport({ ratio: 0.99 });
}

async function expectIdle(game) {
  const frames = () => game.page.evaluate('stepper.frames');
  const before = await frames();
  await game.advance(1000);
  expect(await frames()).toBe(before);
}

test('the map shows what is earned and locked, and Space flies the next stage', async ({ open, page }) => {
  const next = numberOf('limbo');
  const game = await openMap(open, [7, 3, ...Array(next - 3).fill(1)]);
  await expect(buttonNamed(page, 'Stage 2: Lift-Off. 2 of 3 feathers')).toBeEnabled();
  await expect(buttonNamed(page, `Stage ${numberOf('rally')}: Smugglers’ Cave. Locked`)).toBeDisabled();
  await expect(page.getByRole('img', { name: `${next + 2} of ${ALL_FEATHERS} feathers` })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Penny' })).toHaveCount(1);
  await expect(page.getByRole('img', { name: 'An egg' })).toHaveCount(4);
  await expect(page.getByRole('img', { name: 'Whale' })).toHaveCount(1);
  await expectBirdOn(page, next);
  await expectIdle(game);
  await game.press('Space');
  await game.until('[data-phase=ready]');
  await expect(page.locator('main')).toContainText('Deep Dive');
});

test('Up leads to the bird’s stop, Down to the one before, and Enter flies the one in focus', async ({
  open,
  page,
}) => {
  const game = await openMap(open, [7, 7]);
  for (const [key, number] of [
    ['ArrowUp', 3],
    ['ArrowDown', 2],
  ]) {
    await game.press(key);
    expect(await focusedName(page)).toContain(`Stage ${number}:`);
  }
  await game.press('Enter');
  await game.until('[data-phase=ready]');
  await expect(page.locator('main')).toContainText('Lift-Off');
});

test('one switch reaches the menu, then the open stops from the newest', async ({ open, page }) => {
  const game = await openMap(open, [7], { scanning: true, scanMs: 1000 });
  for (const name of ['Menu', 'Stage 2:', 'Stage 1:', 'Play']) {
    await game.advance(1020);
    expect(await focusedName(page)).toContain(name);
  }
});

test('after a stage, the bird flies from it to the next', async ({ open, page }) => {
  const game = await openMap(open, []);
  await game.click('Play', 'play');
  await game.fly(solvePerfectly(journeyCourse(1)));
  await game.results();
  await game.pressButton('Map');
  await game.until('[data-scene=journey]');
  await expectBirdOn(page, 1);
  await game.advance(1500);
  await expectBirdOn(page, 2);
});

test('a giant’s results raise its captive, and they and the map tell of the bonus stage that opens', async ({
  open,
  page,
}) => {
  const game = await openMap(open, [7, 7, 7]);
  await game.click('Play', 'play');
  await flyStage(game, journeyCourse(4), solvePerfectly(journeyCourse(4)));
  await game.results();
  await game.advance(5000);
  expect(await headingOf(page)).toBe('4. Wrecking Ball Rescued!');
  await expect(page.locator('.prize .rescued')).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.notes')).toHaveText('A bonus stage is open on the map');
  await game.click('Map', 'journey');
  await expect(stop(page, JOURNEY.length + 1)).toHaveAccessibleName(/Bonus!$/);
});

test('the map follows feathers that another tab earns', async ({ open, page }) => {
  const game = await openMap(open, [7]);
  await storeFeathers(page, [7, 7, 7]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await game.until('[aria-current][aria-label^="Stage 4"]');
  await expectBirdOn(page, 4);
});

test('once all is finished, Play leads to the flight home, which is flown and shared, and then to a missing feather', async ({
  open,
  page,
}) => {
  const game = await openMap(open, EVERY_FEATHER.with(8, 3));
  await expect(buttonNamed(page, 'Flight Home')).toHaveAttribute('aria-current', 'step');
  await expect(buttonNamed(page, 'Flight Home')).toBeInViewport({ ratio: 0.99 });
  await game.click('Play', 'play');
  await flyHome(game);
  await expect(page.locator('main')).toContainText(`${ALL_FEATHERS - 1} of ${ALL_FEATHERS} feathers`);
  await game.advance(12_000);
  await expectIdle(game);
  const { course, birds } = readLink(await sharedLink(game, 'Sam'));
  expect([course.name, judge(course, birds[0].flaps).finished]).toEqual([flightHome().name, true]);
  await game.click('Back', 'game-over');
  await game.click('Map', 'journey');
  await game.advance(4000);
  await expectBirdOn(page, 9);
});

for (const [width, height, fontSize] of [
  [320, 568, '100%'],
  [320, 568, '200%'],
  [568, 320, '100%'],
  [1440, 900, '100%'],
]) {
  test(`at ${width} × ${height} and ${fontSize} text, the map and the end of the flight home fit`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const game = await openMap(open, EVERY_FEATHER);
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), fontSize);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await game.click('Play', 'play');
    await flyHome(game);
    expect(await headingOf(page)).toBe('Flight Home Home!');
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await buttonNamed(page, 'Map').focus();
    await expect(buttonNamed(page, 'Map')).toBeInViewport({ ratio: 0.99 });
    await game.advance(12_000);
    await expectIdle(game);
  });
}
