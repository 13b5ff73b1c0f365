import { expect } from '@playwright/test';
import { wordsIn } from '../../../scripts/messages/load.ts';
import { LANGUAGES } from '../../../src/ui/words/languages.ts';
import { middleOf, playThrough, test } from '../../support/game.ts';
import { atEverySize, inspecting } from '../../support/inspect.ts';
import { tour } from '../../support/tour.ts';

/** An iPhone's notch and home bar, by the width of its window. */
const INSETS = { 390: { top: 47, bottom: 34 }, 844: { left: 47, right: 47, bottom: 21 } };

for (const [width, height, fontSize, ...checks] of [
  [320, 568, '200%', 'layout'],
  [390, 844, '100%', 'layout', 'inView', 'safe', 'arrows', 'axe'],
  [844, 390, '100%', 'layout', 'inView', 'safe', 'arrows'],
]) {
  test(`at ${width} × ${height} and ${fontSize} text, every screen passes: ${checks.join(', ')}`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: INSETS[width] ?? {} });
    const game = await open();
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), fontSize);
    await tour(game, inspecting(page, ...checks));
  });
}

test('in half of a split screen, every screen fits', async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 330 });
  await tour(await open(), inspecting(page, 'layout', 'inView'));
});

test('in high contrast, axe finds nothing on any screen', async ({ open, page }) => {
  await page.emulateMedia({ contrast: 'more' });
  await tour(await open(), inspecting(page, 'axe'));
});

for (const locale of Object.keys(LANGUAGES)) {
  test(`in ${locale}, in five sizes of window, no text is covered, cut or broken inside a word`, async ({
    open,
    newProfile,
  }) => {
    test.slow();
    const page = await newProfile({ locale, viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 });
    const game = await open('', { on: page });
    await game.until(`[lang="${locale}"] .badge`);
    await game.advance(100);
    await tour(game, atEverySize(game, inspecting(page, 'layout', 'inView', 'words')), wordsIn(locale));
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
