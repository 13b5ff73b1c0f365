import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { SteppedPage, steppedTime, storageScript } from '../../../scripts/support/stepped-page.ts';
import { writeLink } from '../../../src/game/link/link.ts';
import { solve } from '../../../src/game/pilots/solver.ts';
import {
  buttonNamed,
  crashAndWait,
  getReady,
  headingOf,
  playThrough,
  RIGGED_COURSE,
  rigRandom,
  saveWith,
  test,
  withhold,
} from '../../support/game.ts';
import { birdOn, courseNamed, dailyAt } from '../../support/runs.ts';

const course = courseNamed('late');
const link = writeLink({ course, birds: [birdOn(course, 2)] });

/** Resolves on the menu that shows when the second chunk is late, with a way to let that chunk come. */
async function openLate(page, site, fragment, save) {
  await rigRandom(page);
  await page.goto(`${site.url}icon-192.png`);
  if (save) await page.evaluate(storageScript({ 'flappy-flock': save }));
  const release = await withhold(page, '**/screens-*.js');
  await page.addInitScript(steppedTime(60));
  await page.goto(site.url + fragment);
  const game = new SteppedPage(page);
  await game.until('[data-scene=menu]');
  return { game, release };
}

for (const [fragment, scene] of [
  [link, 'flock'],
  ['#mode=daily', 'play'],
]) {
  test(`at 2 s latency, the way to ${scene} still leads there`, async ({ page, site }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 2000,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
    await page.goto(site.url + fragment, { waitUntil: 'commit' });
    await expect(page.locator('html')).toHaveAttribute('data-scene', scene, { timeout: 60_000 });
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

test('a score flown while the second chunk has failed is shown, and is there after Retry', async ({
  open,
  page,
}) => {
  await rigRandom(page);
  await page.route('**/screens-*.js', (route) => route.abort());
  const game = await open();
  await expect(page.getByRole('alert')).toContainText('Could not load');
  await getReady(game);
  await game.fly(solve(courseNamed(RIGGED_COURSE), 12));
  await game.until('[data-phase=ready]');
  await expect(page.getByText('Last score 12. New best!', { exact: true })).toBeVisible();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), buttonNamed(page, 'Retry').click()]);
  await game.until('[data-scene=menu]');
  expect((await game.state()).best).toBe('12');
  await playThrough(game, [0]);
});

test('a returning player who flies before the second chunk comes keeps their link, speed and birds', async ({
  page,
  site,
}) => {
  const { game, release } = await openLate(page, site, link, saveWith({ speed: 50 }, { empty: false }));
  await expect(page.getByRole('alert')).toContainText('still loading');
  await getReady(game);
  await game.fly([0]);
  release();
  await expect.poll(async () => (await game.save())?.flocks['classic:late']).toBeDefined();
  expect((await game.state()).phase).toBe('flying');
  await game.results();
  await expect(page.locator('.results-sheet')).not.toContainText('Unlocked');
  await page.keyboard.press('Space');
  await game.until('[data-scene=flock]');
  await getReady(game);
  await expect(page.locator('.prompt')).toContainText('Speed 50%');
});

test('a returning player’s Daily waits for their history', async ({ open, page }) => {
  const game = await open('#mode=daily');
  await game.until('[data-phase=ready]');
  await game.advance(400);
  await game.press('Space');
  await crashAndWait(game);
  await game.settle();
  const release = await withhold(page, '**/extras-*.js');
  await game.visit();
  await game.click('Daily');
  await game.advance(500);
  expect((await game.state()).scene).toBe('menu');
  await release();
  await game.until('[data-crashes="1"]');
  await expect(page.locator('.prompt')).toContainText('Going on from the start');
});

test('a ready screen shown before the save takes its speed when it comes', async ({ page, site }) => {
  const { game, release } = await openLate(page, site, '', saveWith({ speed: 50 }));
  await getReady(game);
  release();
  await expect
    .poll(() => game.advance(20).then(() => page.locator('.prompt').getByText('Speed 50%').count()))
    .toBe(1);
  await game.fly(solve(courseNamed(RIGGED_COURSE), 2), undefined, 0.5);
  await game.results();
  expect((await game.save()).bests).toEqual({ 'classic@50': 2 });
});

test('a course in the address outlasts a menu that was shown without it', async ({ page, site }) => {
  const { game, release } = await openLate(page, site, '#course=late');
  await getReady(game);
  await game.click('OK');
  await game.click('Menu', 'menu');
  release();
  await game.until('.menu bdi');
  await expect(page.getByText('Course: late')).toBeVisible();
});

test('a screen that throws on entry leaves the menu, a message and a game that plays', async ({
  open,
  page,
  faults,
}) => {
  await page.addInitScript('Intl.DateTimeFormat = undefined');
  const game = await open();
  await game.click('Daily', 'play');
  await game.click('Calendar');
  await game.until('[role=alert]');
  await expect(page.getByRole('alert')).toHaveText('That screen could not be opened.');
  await playThrough(game, [0]);
  expect(faults.splice(0)).toEqual([expect.stringContaining('DateTimeFormat')]);
});

test('a link whose screen is late says so, and still opens', async ({ page, site }) => {
  const release = await withhold(page, '**/screens-*.js');
  await page.goto(site.url + link, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('still loading', { timeout: 15_000 });
  release();
  await expect(page.locator('html')).toHaveAttribute('data-scene', 'flock');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a first link opens without the last part of the game, on a file that the page asks for at once', async ({
  page,
  site,
}) => {
  const release = await withhold(page, '**/extras-*.js');
  await page.goto(site.url + link, { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveAttribute('data-scene', 'flock');
  await expect(page.locator('link[rel=modulepreload]').first()).toHaveAttribute('href', /screens-/);
  await page.getByRole('button', { name: 'Share' }).click();
  release();
  await expect(page.locator('html')).toHaveAttribute('data-scene', 'share');
});

test('a first link shows the friend’s name and bird before the rules have come', async ({ page, site }) => {
  const release = await withhold(page, '**/screens-*.js');
  const picture = () => page.locator('.darer canvas').evaluate((canvas) => canvas.toDataURL());
  const pictures = [];
  for (const look of [0, 3]) {
    await page.goto('about:blank');
    const birds = [{ ...birdOn(course, 2), name: '<b>Maya', look }];
    await page.goto(site.url + writeLink({ course, birds }), { waitUntil: 'commit' });
    await expect(page.getByRole('heading')).toHaveText('<b>Maya');
    pictures.push(await picture());
  }
  expect(pictures[0]).not.toBe(pictures[1]);
  release();
  await expect(page.locator('html')).toHaveAttribute('data-scene', 'flock');
  await expect(page.locator('.darer')).toHaveCount(0);
});

for (const [mode, attribute, afterACrash] of [
  ['daily', 'data-crashes', '1'],
  ['migration', 'data-followers', '1'],
])
  test(`a first ${mode} can be flown before the last part of the game comes, and its crash counts`, async ({
    page,
    site,
  }) => {
    const release = await withhold(page, '**/extras-*.js');
    const html = page.locator('html');
    await page.goto(`${site.url}#mode=${mode}`, { waitUntil: 'commit' });
    await expect(html).toHaveAttribute('data-phase', 'ready');
    await page.keyboard.press('Space');
    await expect(html).not.toHaveAttribute('data-phase', 'ready');
    await expect(html).toHaveAttribute('data-phase', 'ready');
    release();
    await expect(html).toHaveAttribute(attribute, afterACrash);
    if (mode !== 'daily') return;
    await page.reload();
    await expect(html).toHaveAttribute(attribute, afterACrash);
  });

test('a link to a stage is not called newer while the stages are on their way, even beside a bad link', async ({
  page,
  site,
}) => {
  const stage = dailyAt('2027-01-01');
  const crowded = writeLink({ course, birds: Array(17).fill(birdOn(course, 2)) });
  const whole = writeLink({ course: stage, birds: [birdOn(stage, 20)] });
  const release = await withhold(page, '**/extras-*.js');
  const asked = page.waitForRequest('**/pieces-*.webp');
  await page.goto(`${site.url}${crowded}%20${whole}`, { waitUntil: 'commit' });
  await asked;
  release();
  await expect(page.getByRole('heading', { name: /Bird 20/ })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Another link in that text did not open');
});

test('a page whose art is slow to follow its script still starts, and never says the browser is old', async ({
  page,
}) => {
  const html = readFileSync('dist/index.html', 'utf8');
  const cut = html.lastIndexOf('</script>') + '</script>'.length;
  const pages = [];
  const server = createServer((request, response) => {
    if (request.url !== '/') return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, cut));
    pages.push(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
  await expect(page.locator('main')).toBeAttached();
  const notice = html.lastIndexOf('</p>');
  pages[0].write(html.slice(cut, notice));
  await expect(page.locator('#too-old')).toHaveCSS('display', 'none');
  pages[0].end(html.slice(notice));
  await expect(page.locator('html')).toHaveAttribute('data-scene', 'menu');
  server.close().closeAllConnections();
});

test('a link to a stage outlasts a failed download and a flight, and opens on Retry', async ({
  open,
  page,
}) => {
  const stage = dailyAt('2027-01-01');
  await page.route('**/lands-*.js', (route) => route.abort());
  const game = await open(writeLink({ course: stage, birds: [birdOn(stage, 20)] }));
  await page.getByRole('button', { name: 'Play', exact: true }).press('Enter');
  await game.until('[data-phase=ready]');
  await game.advance(500);
  await buttonNamed(page, 'Menu').press('Enter');
  await game.until('[data-scene=menu]');
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), buttonNamed(page, 'Retry').click()]);
  await game.until('[data-scene=flock]');
  expect(await headingOf(page, 2)).toContain('Bird 20');
});

test('an address that had to wait for the stages does not end a run begun meanwhile', async ({
  page,
  site,
}) => {
  const release = await withhold(page, '**/lands-*.js');
  await page.addInitScript(steppedTime(60));
  await page.goto(`${site.url}#course=late`);
  const game = new SteppedPage(page);
  await game.until('[data-scene=menu]');
  await page.evaluate("location.hash = '#stage=3'");
  await getReady(game);
  await game.fly([0]);
  release();
  await page.locator('progress[hidden]').waitFor({ state: 'attached' });
  await game.results();
  await page.keyboard.press('Space');
  await game.until('[data-crashes="0"]');
  await expect(page.getByText('Elevators', { exact: true })).toBeVisible();
});
