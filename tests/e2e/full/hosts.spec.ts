import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { SteppedPage } from '../../../scripts/support/stepped-page.ts';
import { buttonNamed, getReady, pixelsOf, playThrough, test } from '../../support/game.ts';

test('in another site’s page, a click on the sky takes the keyboard back', async ({ page, site }) => {
  const outer = createServer((_, response) =>
    response.end(
      `<!doctype html><button>Outside</button><iframe src="${site.url}" width=360 height=640></iframe><p style="height:9000px">`,
    ),
  ).listen(0, '127.0.0.1');
  await once(outer, 'listening');
  await page.goto(`http://127.0.0.1:${outer.address().port}/`);
  outer.close();
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('html')).toHaveAttribute('data-scene', 'menu');
  await buttonNamed(page, 'Outside').click();
  await frame.locator('.menu').click({ position: { x: 8, y: 100 } });
  await expect(frame.locator('html')).toHaveAttribute('data-phase', 'ready');
  await page.keyboard.press('Space');
  await expect(frame.locator('html')).toHaveAttribute('data-scene', 'game-over');
  expect(await page.evaluate('scrollY')).toBe(0);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a host that forbids gamepads costs only those, and the game works offline', async ({
    page,
    site,
  }) => {
    site.headers['permissions-policy'] = 'gamepad=(), screen-wake-lock=(), clipboard-write=(), web-share=()';
    const game = await SteppedPage.open(page, site.url);
    await expect(page.evaluate('navigator.getGamepads()')).rejects.toThrow('SecurityError');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
    await site.stop();
    await game.visit();
    await playThrough(game, [0]);
    await game.click('Replay', 'replay');
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

const THROWS = "{ get() { throw new DOMException('', 'SecurityError'); }, configurable: true }";
const FEATURES =
  'serviceWorker storage clipboard share canShare vibrate getGamepads wakeLock keyboard audioSession'.split(
    ' ',
  );

for (const [trouble, descriptor] of Object.entries({ missing: '{ value: undefined }', throwing: THROWS })) {
  test(`with every optional feature ${trouble}, the game plays, shares and hides what cannot work`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(`
      for (const name of ${JSON.stringify(FEATURES)}) Object.defineProperty(navigator, name, ${descriptor});
      for (const name of ['pushState', 'replaceState']) Object.defineProperty(history, name, ${descriptor});
      delete window.AudioContext;`);
    const game = await open('#course=e2e');
    await expect(buttonNamed(page, 'Mute')).toBeHidden();
    await playThrough(game, [0]);
    await game.click('Replay', 'replay');
    await game.click('Back', 'game-over');
    await game.click('Share', 'share');
    await expect(buttonNamed(page, 'Share')).toBeHidden();
    await game.click('Copy link');
    await expect(page.getByText('copy it from there')).toBeVisible();
    await game.click('Back', 'game-over');
    await game.click('Menu', 'menu');
    await game.click('Settings', 'settings');
    await expect(page.getByText(/Haptics|Guide tone/)).toHaveCount(0);
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

test('opened from disk, it flies and says what the rest needs', async ({ page }) => {
  const game = await SteppedPage.open(page, `${pathToFileURL(resolve('dist/index.html'))}`);
  await expect(page.getByRole('alert')).toContainText('needs a web server');
  await getReady(game);
  await game.fly([0]);
  await game.until('.prompt:has(p)');
  await expect(page.locator('.prompt')).toContainText('Last score 0');
});

test('on a host that adds no slash, it says so, and Retry mends the address', async ({ page, site }) => {
  const game = await SteppedPage.open(page, `${site.url.slice(0, -1)}#mode=daily`);
  await expect(page.getByRole('alert')).toContainText('needs a slash');
  await Promise.all([page.waitForEvent('load'), buttonNamed(page, 'Retry').click()]);
  await game.until('.counts-crashes');
});

test('with forced colours, sliders show and the chosen option is marked', async ({ open, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const game = await open();
  const inked = async (locator) => {
    const { data } = await pixelsOf(locator);
    return data.filter((value, i) => value !== data[i % 4]).length / data.length;
  };
  await game.click('Settings', 'settings');
  expect(await inked(page.getByRole('slider').first())).toBeGreaterThan(0.05);
  await game.click('Menu', 'menu');
  await game.click('Friends', 'flocks');
  await game.click('Party', 'party');
  const unchosen = await inked(buttonNamed(page, '3'));
  await game.click('3');
  await page.mouse.move(0, 0);
  expect(await inked(buttonNamed(page, '3'))).toBeGreaterThan(unchosen + 0.1);
});

test('a window of 1280 × 1 needs few canvases, and leaves none behind', async ({ open, page }) => {
  const game = await open();
  const canvases = () => game.advance(20).then(() => page.locator('canvas').count());
  const before = await canvases();
  await page.setViewportSize({ width: 1280, height: 1 });
  await expect.poll(canvases).toBeGreaterThan(before);
  expect(await canvases()).toBeLessThan(60);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(canvases).toBe(before);
});
