import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { build } from 'vite';
import { precachedBytes } from '../../../scripts/bench/peers.ts';
import { CHROMIUM } from '../../../scripts/support/chromium.ts';
import { serve } from '../../../scripts/support/static-site.ts';
import { SteppedPage } from '../../../scripts/support/stepped-page.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import { buttonNamed, getReady, playThrough, setDate, setHidden, test } from '../../support/game.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';
import { tour } from '../../support/tour.ts';

test.use({ serviceWorkers: 'allow' });

const course = courseNamed('e2e');
const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

test('the first screen is one request of at most 28 kB, and at most 600 kB is precached', async ({
  page,
  site,
}) => {
  await page.route('**/assets/*', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.locator('html[data-scene=menu]')).toBeVisible();
  expect(gzipSync(readFileSync('dist/index.html')).length).toBeLessThanOrEqual(28_000);
  expect(precachedBytes('dist')).toBeLessThanOrEqual(600_000);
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
    await game.fly(solve(courseNamed('alone'), 11), () => page.touchscreen.tap(30, 300));
    await game.results();
    await expect(page.getByRole('img', { name: 'bronze medal' })).toBeVisible();
    await game.visit(site.url + encodeURIComponent(writeLink({ course, birds: [birdOn(course, 2)] })));
    await game.until('[data-scene=flock]');
  });
}

test('Chromium finds it installable, and every picture that it names exists', async ({
  playwright,
  site,
  guard,
}, { outputDir }) => {
  const context = guard(await playwright.chromium.launchPersistentContext(outputDir, CHROMIUM));
  const page = await context.newPage();
  await page.goto(site.url);
  await controlled(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).manifest.id).toBe(site.url);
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
  await expect(page.getByRole('alert')).toContainText(/Add to Home Screen.*Export save.*Import save/);
});

test('the content security policy stops inline code that is not the game', async ({ page, site, faults }) => {
  await page.goto(site.url);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await expect.poll(() => faults).toEqual([expect.stringContaining('Content Security Policy')]);
  faults.length = 0;
});

test('a new version takes over in every tab on the menu and nowhere else, and the old one can still open its screens', async ({
  open,
  context,
  site,
}, { outputDir }) => {
  // The second build differs in its entry, and so in the name of every chunk. It is not minified either.
  const mark = {
    name: 'mark',
    transform: (code, id) => (id.endsWith('/main.ts') ? `${code};window.isNewBuild = true` : undefined),
  };
  await build({
    logLevel: 'silent',
    plugins: [mark],
    build: { outDir: outputDir, emptyOutDir: true, minify: false },
  });
  const isNew = ({ page }) => page.evaluate('!!window.isNewBuild').catch(() => false);
  await setDate(context, '2027-03-10T12:00Z');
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
  await playThrough(playing, solve(course, 1));
  await playing.page.evaluate('wallClock += 60_000');
  await setHidden(playing.page, true);
  // Only a wait can show that nothing happens.
  await playing.page.waitForTimeout(1500);
  await setHidden(playing.page, false);
  expect([await isNew(playing), (await playing.state()).score]).toEqual([false, '1']);
  await buttonNamed(playing.page, 'Menu').click();
  await playing.advance(400).catch(() => {});
  await expect.poll(() => isNew(playing)).toBe(true);
  expect((await playing.save()).courses['classic@100:e2e'].score).toBe(3);
  await playing.until('[data-scene=menu]');
  await playing.click('Nest', 'birds');
});

test('a host that answers for a missing chunk with the page breaks nothing for good', async ({
  page,
  site,
}) => {
  const [chunk] = readdirSync('dist/assets').filter((name) => name.startsWith('settings-'));
  site.answers[`assets/${chunk}`] = 'index.html';
  const game = await SteppedPage.open(page, site.url);
  await page.evaluate(async () => {
    const settled = ({ installing } = {}) => !installing;
    while (!settled(await navigator.serviceWorker.getRegistration()))
      await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await game.click('Settings');
  await expect(page.getByRole('alert')).toContainText('Could not load');
  delete site.answers[`assets/${chunk}`];
  await game.visit();
  await controlled(page);
  await site.stop();
  await game.visit();
  await game.click('Settings', 'settings');
});
