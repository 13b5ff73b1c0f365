import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { build } from 'vite';
import { precachedBytes } from '../../scripts/bench/peers.ts';
import { CHROMIUM } from '../../scripts/support/chromium.ts';
import { serve } from '../../scripts/support/static-site.ts';
import { SteppedPage } from '../../scripts/support/stepped-page.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { solve } from '../../src/game/solver.ts';
import { buttonNamed, getReady, setHidden, test } from '../support/game.ts';
import { birdOn, courseNamed } from '../support/runs.ts';
import { tour } from '../support/tour.ts';

test.use({ serviceWorkers: 'allow' });

const course = courseNamed('e2e');
const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

test('the first screen is one request of at most 25 kB, and at most 150 kB is precached', async ({
  page,
  site,
}) => {
  await page.route('**/assets/*', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.locator('html[data-scene=menu]')).toBeVisible();
  expect(gzipSync(readFileSync('dist/index.html')).length).toBeLessThanOrEqual(25_000);
  expect(precachedBytes('dist')).toBeLessThanOrEqual(150_000);
});

for (const base of ['/', '/a/deep/path/']) {
  test(`after one visit to ${base}, everything runs with the server stopped`, async ({ page }) => {
    const site = await serve('dist', base);
    const game = await SteppedPage.open(page, site.url);
    await controlled(page);
    await site.stop();
    await game.visit(`${site.url}?utm_source=chat`);
    expect(await page.evaluate(() => Howler._howls[0].state())).toBe('loaded');
    expect(
      await page.evaluate(() => fetch(document.querySelector('[rel=icon]').href).then(({ ok }) => ok)),
    ).toBe(true);
    await tour(game, async () => expect(await page.getByText('Could not load').count()).toBe(0));
    await game.fly(solve(courseNamed('tour'), 11), () => page.touchscreen.tap(30, 300));
    await game.results();
    await expect(page.getByRole('img', { name: 'bronze medal' })).toBeVisible();
    await game.visit(site.url + encodeURIComponent(writeLink({ course, birds: [birdOn(course, 2)] })));
    await game.until('[data-scene=flock]');
  });
}

test('Chromium finds it installable, and every picture that it names exists', async ({ playwright, site }, {
  outputDir,
}) => {
  const context = await playwright.chromium.launchPersistentContext(outputDir, CHROMIUM);
  const page = await context.newPage();
  await page.goto(site.url);
  await controlled(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { icons, screenshots, shortcuts } = JSON.parse((await devtools.send('Page.getAppManifest')).data);
  const named = (selector, attribute) => page.locator(selector).getAttribute(attribute);
  const others = [
    { src: await named('[rel=apple-touch-icon]', 'href'), sizes: '180x180' },
    { src: await named('[property="og:image"]', 'content'), sizes: '1200x630' },
  ];
  for (const { src, sizes } of [...icons, ...screenshots, ...others]) {
    const { width, height } = await sharp(`dist/${src}`).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  expect([icons.some(({ purpose }) => purpose === 'maskable'), shortcuts.map(({ url }) => url)]).toEqual([
    true,
    ['./#mode=daily', './#mode=rush'],
  ]);
  await context.close();
});

test('Install appears when the browser offers it, and iOS gets a hint', async ({ open, page }) => {
  const game = await open();
  await expect(buttonNamed(page, 'Install')).toBeHidden();
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), {
        prompt: () => Object.assign(window, { prompted: true }),
      }),
    ),
  );
  await game.advance(40);
  await game.click('Install');
  expect(await page.evaluate('prompted')).toBe(true);
  await page.addInitScript('navigator.standalone = false');
  await game.visit();
  await game.click('Install');
  await expect(page.getByRole('alert')).toContainText('Add to Home Screen');
});

test('the content security policy stops inline code that is not the game', async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate('window.ran')).toBeUndefined();
});

test('a new version takes over in every tab between runs, and the old one can still open its screens', async ({
  open,
  context,
  site,
}, { outputDir }) => {
  // The second build differs in its entry, and so in the name of every chunk.
  const mark = {
    name: 'mark',
    transform: (code, id) => (id.endsWith('/main.ts') ? `${code};window.isNewBuild = true` : undefined),
  };
  await build({ logLevel: 'silent', plugins: [mark], build: { outDir: outputDir, emptyOutDir: true } });
  const isNew = ({ page }) => page.evaluate('!!window.isNewBuild').catch(() => false);
  const playing = await open('#course=e2e');
  await controlled(playing.page);
  const waiting = await open('', { on: await context.newPage() });
  await getReady(playing);
  const flaps = solve(course, 3);
  let presses = 0;
  await playing.fly(flaps, async () => {
    await playing.page.keyboard.press('Space');
    if (++presses !== 9) return;
    site.folder = outputDir;
    await setHidden(waiting.page, false);
    await expect.poll(() => isNew(waiting), { timeout: 60_000 }).toBe(true);
    await site.stop();
  });
  await playing.results();
  await playing.click('Replay', 'replay');
  await playing.click('Back', 'game-over');
  expect([await isNew(playing), (await playing.state()).score]).toEqual([false, '3']);
  await buttonNamed(playing.page, 'Menu').click();
  await playing.advance(400).catch(() => {});
  await expect.poll(() => isNew(playing)).toBe(true);
  expect((await playing.save()).courses['classic@100:e2e'].score).toBe(3);
});
