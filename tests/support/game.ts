import { test as base, expect } from '@playwright/test';
import sharp from 'sharp';
import { serve } from '../../scripts/support/static-site.ts';
import { SteppedPage } from '../../scripts/support/stepped-page.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';

/** Every test also fails on a script error, a breach of the content security policy, or a call to another host. */
export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serve('dist', '/games/flock/');
    await use(site);
    await site.stop();
  },
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      'request',
      (request) =>
        /^http(?!:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()) && faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
  /** Opens the game with stepped time. */
  open: ({ page, site }, use) =>
    use(async (fragment = '', { hertz = 60, settings, on = page } = {}) => {
      const game = await SteppedPage.open(on, site.url + fragment, hertz);
      if (settings) await game.restore(saveWith(settings));
      return game;
    }),
});

export function saveWith(settings) {
  const chosenAt = Object.fromEntries(Object.keys(settings).map((key) => [key, 1]));
  return JSON.stringify({ ...EMPTY_SAVE, settings: { ...EMPTY_SAVE.settings, ...settings }, chosenAt });
}

export const buttonNamed = (page, name) => page.getByRole('button', { name, exact: true });

export async function getReady(game) {
  await game.page.keyboard.press('Space');
  await game.until('[data-phase=ready]');
  await game.advance(400);
}

/** From the menu to the results, by keyboard. */
export async function playThrough(game, flaps) {
  await getReady(game);
  await game.fly(flaps);
  await game.results();
}

/** Makes `Math.random` a constant, so that the toys are seeded and a fresh course is known: see `RIGGED_COURSE`. */
export const rigRandom = (page) => page.addInitScript('Math.random = () => 0.5');
export const RIGGED_COURSE = (0.5 * 0x8000_0000).toString(36);

export async function birdY(page) {
  const { y, height } = await page.locator('canvas.player').first().boundingBox();
  return y + height / 2;
}

export async function pixelsOf(target) {
  const { data, info } = await sharp(await target.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, ...info, at: (x, y) => [...data.subarray((y * info.width + x) * 4).subarray(0, 3)] };
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
