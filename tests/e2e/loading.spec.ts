/** What is downloaded when, and what the service worker answers. */

import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { serve } from '../../scripts/support/static-site.ts';
import { SteppedPage, steppedTime } from '../../scripts/support/stepped-page.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { getReady, RIGGED_COURSE, rigRandom, saveWith, test, withhold } from '../support/game.ts';
import { numberOf } from '../support/journey.ts';
import { courseNamed, goingForEggs } from '../support/runs.ts';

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

test('a stage downloads its own land’s art, and no other’s', async ({ open, page }) => {
  const pictures = [];
  page.on('request', (request) =>
    pictures.push(...(request.url().match(/[a-z-]+(?=-[\w-]{8}\.webp$)/) ?? [])),
  );
  await open(`#stage=${numberOf('warm-air')}`);
  expect(pictures.sort()).toEqual(['desert', 'landmarks', 'more-sheet', 'pieces', 'storm']);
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
