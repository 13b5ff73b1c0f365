/** Stand-ins for what phones do differently. None of it has met a real phone. */

import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { solve } from '../../../src/game/pilots/solver.ts';
import { buttonNamed, getReady, playThrough, setDate, setHidden, test } from '../../support/game.ts';
import { courseNamed } from '../../support/runs.ts';
import { tour } from '../../support/tour.ts';

const course = courseNamed('e2e');

function likeTheOldestBrowsers() {
  for (const name of ['with', 'toSorted', 'toReversed', 'toSpliced']) delete Array.prototype[name];
  for (const name of Object.keys(Element.prototype))
    if (/^(aria|role)/.test(name)) delete Element.prototype[name];
  delete Intl.Segmenter;
  delete Document.prototype.adoptedStyleSheets;
  window.CSSStyleSheet = undefined;
}

test('without what iOS 15.4, Chrome 100 or Firefox 115 lack, every screen works and has its names', async ({
  open,
  page,
}) => {
  await page.addInitScript(likeTheOldestBrowsers);
  const game = await open();
  await tour(game, async (name) => {
    const { violations } = await new AxeBuilder({ page })
      .withRules(['button-name', 'label', 'select-name'])
      .analyze();
    expect(violations, name).toEqual([]);
  });
  await game.fly([0]);
  await game.results();
  await game.click('Share', 'share');
  await game.click('More');
  await page.getByLabel('Your name').fill('A name that is far too long');
  await expect.poll(async () => (await game.settings()).name).toBe('A name that is f');
});

test('an older browser gets a sentence', async ({ page, site }) => {
  await page.addInitScript('delete Array.prototype.findLast');
  await page.goto(site.url);
  await expect(page.getByText('needs a newer browser')).toBeVisible();
});

test('a touch on the field is cancelled, which keeps the magnifier away, and one on a button is not', async ({
  open,
  page,
}) => {
  await page.addInitScript(() => {
    const note = (event) => touches.push(event);
    window.touches = [];
    addEventListener('pointerdown', ({ target }) => target.addEventListener('touchstart', note), true);
  });
  const game = await open();
  await buttonNamed(page, 'Play').tap();
  await game.until('[data-phase=ready]');
  await game.advance(400);
  // The first flap takes these words off the page before the touch reaches them.
  const { x, y } = await page.getByText('Get ready').boundingBox();
  await game.fly([0, 12], () => page.touchscreen.tap(x + 5, y + 5));
  expect(await page.evaluate('touches.map((event) => event.defaultPrevented)')).toEqual([false, true, true]);
});

test('after a turn in a web view that reports its old size, the world fills the window', async ({
  open,
  page,
}) => {
  await page.addInitScript('Object.assign(window, { innerWidth: 390, innerHeight: 844 })');
  const game = await open();
  await page.setViewportSize({ width: 844, height: 390 });
  const skyWidth = () =>
    page
      .locator('#stage canvas')
      .first()
      .evaluate(({ offsetWidth }) => offsetWidth);
  await expect.poll(() => game.advance(20).then(skyWidth)).toBeGreaterThanOrEqual(844);
});

test('switching apps pauses, and on the next day the picture is back and the run goes on', async ({
  open,
  page,
}) => {
  await setDate(page, '2027-03-10T12:00Z');
  const game = await open('#course=e2e');
  const pictures = () =>
    page
      .locator('#stage > :not([hidden], [style*="z-index: 5;"]) > canvas')
      .evaluateAll((all) => all.map((each) => each.toDataURL()));
  await getReady(game);
  await game.fly(solve(course, 2));
  await setHidden(page, true);
  await game.advance(1000);
  const before = await pictures();
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll('canvas')) canvas.getContext('2d').reset();
    wallClock += 86_400_000;
    stepper.stall(86_400_000);
  });
  await setHidden(page, false);
  expect(await pictures()).toEqual(before);
  await game.click('Resume');
  await game.results();
  expect((await game.state()).score).toBe('2');
});

test('a replay keeps the screen awake, and play by touch leaves that to the phone', async ({
  open,
  page,
}) => {
  await page.addInitScript(
    'window.locks = 0; navigator.wakeLock.request = async () => ({ release() {}, id: locks++ })',
  );
  const game = await open('#course=e2e');
  await playThrough(game, solve(course, 2));
  expect(await page.evaluate('locks')).toBe(0);
  await game.click('Replay', 'replay');
  expect(await page.evaluate('locks')).toBe(1);
});

test('a screen reader, which can only click, has a button to flap with', async ({ open, page }) => {
  const game = await open('#course=e2e');
  await getReady(game);
  await expect(buttonNamed(page, 'Flap')).toBeFocused();
  await game.fly(solve(course, 3), () => buttonNamed(page, 'Flap').evaluate((button) => button.click()));
  await game.results();
  expect((await game.state()).score).toBe('3');
});

test('in an app’s own browser, Picture and Export say that they may do nothing', async ({
  open,
  newProfile,
}) => {
  const page = await newProfile({
    userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0.0.0 Mobile Safari/537.36',
  });
  const game = await open('', { on: page });
  await playThrough(game, [0]);
  await game.click('Share', 'share');
  await game.click('Picture');
  await expect(page.getByText('may not save files')).toBeVisible();
  await game.click('Back', 'game-over');
  await game.click('Menu', 'menu');
  await game.click('Settings', 'settings');
  await game.click('Export save');
  await expect(page.getByRole('alert')).toContainText('may not save files');
});
