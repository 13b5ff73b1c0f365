import { expect } from '@playwright/test';
import { grammarOf } from '../../src/ui/words/grammar.ts';
import { LANGUAGES } from '../../src/ui/words/languages.ts';
import { middleOf, playThrough, test } from '../support/game.ts';
import { brokenWords, layoutFaults } from '../support/layout-faults.ts';
import { tour } from '../support/tour.ts';

for (const [width, height, fontSize] of [
  [320, 568, '100%'],
  [320, 568, '200%'],
  [568, 320, '100%'],
  [667, 375, '100%'],
]) {
  test(`at ${width} × ${height} and ${fontSize} text, controls are 44 px, fit across and cover nothing`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const game = await open();
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), fontSize);
    await tour(game, async (name) => {
      expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);
      // These screens are one tap from a flight, so nothing on them may need scrolling to.
      if (fontSize === '100%')
        for (const each of await page.locator(':is(.results, .invitation) button').all())
          await expect.soft(each, name).toBeInViewport({ ratio: 0.9, timeout: 500 });
    });
  });
}

for (const [locale, { load }] of Object.entries(LANGUAGES).slice(1)) {
  test(`in ${locale} on the smallest phone, controls fit, cover nothing and break no word`, async ({
    open,
    newProfile,
  }) => {
    const page = await newProfile({ locale, viewport: { width: 320, height: 568 } });
    const game = await open('', { on: page });
    await game.until(`[lang="${locale}"] .badge`);
    await game.advance(100);
    const inspect = async (name) =>
      expect
        .soft([...(await page.evaluate(layoutFaults)), ...(await page.evaluate(brokenWords))], name)
        .toEqual([]);
    await tour(game, inspect, (await load())(grammarOf(locale)));
  });
}

for (const [width, height] of [
  [320, 568],
  [430, 932],
])
  test(`at ${width} × ${height} with the browser's text at 200%, the results leave the bird in view`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', {
      fontSizes: { standard: 32 },
    });
    await playThrough(await open('#course=e2e'), [0]);
    const { x, y } = await middleOf(page.locator('canvas.player').first());
    const cover = await page.evaluate(
      ([left, top]) => document.elementFromPoint(left, top).className,
      [x + 12, y],
    );
    expect(cover).toContain('screen results');
  });
