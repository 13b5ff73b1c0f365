/** What is downloaded when, and what the service worker answers. */

import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { serve } from '../../scripts/support/static-site.ts';
import { SteppedPage, steppedTime } from '../../scripts/support/stepped-page.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { daily30 } from '../../src/game/retired-dailies/modes.ts';
import {
  buttonNamed,
  getReady,
  RIGGED_COURSE,
  rigRandom,
  saveWith,
  tapAt,
  test,
  withhold,
} from '../support/game.ts';
import { numberOf } from '../support/journey.ts';
import { birdOn, courseNamed, dailyAt, goingForEggs } from '../support/runs.ts';

test('a returning player’s menu needs only the page: it has their best and flies at their speed', async ({
  open,
  page,
}) => {
  await rigRandom(page);
  const game = await open('', { save: saveWith({ speed: 50 }) });
  await getReady(game);
  await game.fly(solve(courseNamed(RIGGED_COURSE), 1), undefined, 0.5);
  await game.results();
  await withhold(page, '**/assets/*');
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('main')).toBeAttached();
  await game.until('[data-scene=menu]');
  expect((await game.state()).best).toBe('1');
});

const linkTo = (course) => writeLink({ course, birds: [birdOn(course, 2)] });
const EVERY_COURSE = 'rolldown-runtime.js screens.js dare.js';
const GENERATORS = 'generators.js crane.js whale.js worm.js avalanche.js hawk.js';
const LANDS = 'common.js lands.js pieces.webp places.js';

for (const [name, course, files] of [
  ['a plain course', courseNamed('a'), ''],
  ['a stage', journeyCourse(numberOf('warm-air')), `desert.webp ${LANDS} storm.webp texts.js`],
  [
    'a giant’s stage',
    journeyCourse(numberOf('rush-hour')),
    `crane.js crane.webp forms.webp giants.webp ${LANDS} storm.webp texts.js town.webp`,
  ],
  ['a Daily', dailyAt('2027-01-04'), `${GENERATORS} ${LANDS} town.webp`],
  ['an old release’s Daily of plain pipes', courseNamed('2027-01-06', daily30), `${GENERATORS} ${LANDS}`],
])
  test(`a link to ${name} waits only for its own files, and is flown with no others`, async ({
    page,
    site,
  }) => {
    const [asked, allowed] = [[], `${EVERY_COURSE} ${files}`.trim().split(' ')];
    await page.addInitScript(steppedTime(60));
    // Any other file never comes.
    await withhold(page, '**/assets/*');
    await page.route('**/assets/*', (route) => {
      const file = route
        .request()
        .url()
        .replace(/.*\/|-[\w-]{8}(?=\.\w+$)/g, '');
      if (!allowed.includes(file)) return route.fallback();
      asked.push(file);
      return route.continue();
    });
    await page.goto(site.url + linkTo(course), { waitUntil: 'commit' });
    await expect(page.locator('main')).toBeAttached();
    const game = new SteppedPage(page);
    await game.until('[data-scene=flock]');
    expect(asked.sort()).toEqual(allowed.sort());
    await game.click('Play', 'play');
    await game.fly(solve(course, 12));
    expect(Number((await game.state()).score)).toBeGreaterThan(10);
  });

test('the results and the sound wait for no land, and no file waits to learn of another', async ({
  page,
  site,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url().match(/\w+(?=-[\w-]{8}\.js$)/)?.[0]));
  const release = await withhold(page, '**/assets/extras-*');
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect.poll(() => asked).toEqual(expect.arrayContaining(['extras', 'common']));
  release();
  await expect(page.locator('html[data-missions]')).toBeAttached();
  expect(asked).not.toContain('lands');
});

for (const [name, ask] of [
  ['Rush', (page) => buttonNamed(page, 'Rush').click()],
  ['a pasted address', (page) => page.evaluate("location.hash = '#stage=3'")],
])
  test(`a flight begun while ${name} is still downloading goes on`, async ({ open, page }) => {
    const game = await open();
    await getReady(game);
    const release = await withhold(page, '**/storm-*');
    await ask(page);
    await game.advance(500);
    await tapAt(page, { x: 195, y: 500 });
    await game.until('[data-phase=flying]');
    release();
    await page.locator('progress[hidden]').waitFor({ state: 'attached' });
    await game.advance(100);
    expect((await game.state()).phase).toBe('flying');
  });

test('a first visit by a Migration link flies, eggs and all, before the last part of the game arrives', async ({
  page,
  site,
}) => {
  const course = courseNamed('look', migration);
  await withhold(page, '**/assets/extras-*');
  await page.addInitScript(steppedTime(60));
  await page.goto(`${site.url}#mode=migration&course=look`);
  const game = new SteppedPage(page);
  await game.until('[data-phase=ready]');
  await game.fly(goingForEggs(course, 8));
  expect(Number((await game.state()).score)).toBeGreaterThan(6);
});

test('after the Journey and its lands have failed to load once, they are tried again', async ({
  open,
  page,
}) => {
  const game = await open();
  await page.route('**/assets/*', (route) => route.abort());
  await game.click('Journey');
  await expect(page.getByRole('alert')).toContainText('Could not load');
  await game.settle();
  await page.unrouteAll();
  await game.click('OK');
  await game.advance(500);
  await game.click('Journey', 'journey');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });
  const controlled = (page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

  test('hosted at the root, the worker leaves the site’s other addresses alone', async ({ page }) => {
    const site = await serve('dist');
    await SteppedPage.open(page, site.url);
    await controlled(page);
    const picture = await page.goto(`${site.url}preview.png`);
    expect([picture.headers()['content-type'], picture.fromServiceWorker()]).toEqual(['image/png', false]);
    site.answers['blog/'] = 'manifest.webmanifest';
    site.headers['content-type'] = 'text/plain';
    expect((await page.goto(`${site.url}blog/`)).fromServiceWorker()).toBe(false);
    await site.stop();
  });

  test('with Vary: Origin, an open page finds an earlier build’s file', async ({ page, site }) => {
    await SteppedPage.open(page, site.url);
    await controlled(page);
    const loaded = await page.evaluate(async () => {
      const headers = { 'content-type': 'text/javascript', vary: 'Origin' };
      await (await caches.open('earlier-builds')).put(
        'assets/earlier.js',
        new Response('export default 7', { headers }),
      );
      return import(new URL('assets/earlier.js', location.href).href).then(
        (module) => module.default,
        String,
      );
    });
    expect(loaded).toBe(7);
  });
});

test('every precached file has its hash', () => {
  const entries = readFileSync('dist/sw.js', 'utf8').match(/{url:"[^}]*}/g);
  expect(entries.filter((entry) => !entry.includes('sha256-'))).toEqual([]);
  for (const file of ['manifest.webmanifest', ...readdirSync('dist/assets')])
    expect(entries.join()).toContain(file);
});
