import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { dateOf } from '../../src/game/calendar/dates.ts';
import { newDaily } from '../../src/game/calendar/days.ts';
import { writeLink } from '../../src/game/link/link.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { type Course, freshCourse } from '../../src/game/rules/course.ts';
import { mapValues } from '../../src/game/save/save.ts';
import { serve } from '../support/static-site.ts';
import { yearsOfPlay } from '../support/years-of-play.ts';
import { fullTree } from './keepsakes.ts';
import {
  type Cpu,
  cpuDuring,
  cpuWhileTapping,
  inNewBrowser,
  median,
  PHONE,
  rounded,
  type Tab,
} from './measure.ts';
import { cpuAtAGiant } from './migration.ts';
import { importSave, withSave } from './steps.ts';

type Sample = Record<string, number>;

const ROUNDS = 3;
const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** Notes when the page shows its first scene, and when a link shows the friend's name and then their bird. */
function watchForScene(): void {
  new MutationObserver(() => {
    if (document.querySelector('.darer')) performance.mark('name');
    if (document.querySelector('.darer canvas')) performance.mark('bird');
  }).observe(document, { subtree: true, childList: true });
  new MutationObserver(() => performance.mark('scene')).observe(document, {
    subtree: true,
    attributeFilter: ['data-scene'],
  });
}

function readLoad(ours: boolean): { ms: number; kB: number } {
  const [page] = performance.getEntriesByType('navigation') as PerformanceResourceTiming[];
  const files = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(
    ({ name, encodedBodySize }) => encodedBodySize && /\.(js|css|png|jpe?g|gif|webp)\b/.test(name),
  );
  const ms = ours
    ? performance.getEntriesByName('scene')[0].startTime
    : Math.max(...files.map((file) => file.responseEnd));
  const arrived = [page, ...files].filter((file) => file.responseEnd <= ms);
  return { ms, kB: arrived.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000 };
}

async function load(
  { page, devtools }: Tab,
  url: string,
  ours: boolean,
): Promise<{ ms: number; kB: number }> {
  await page.addInitScript(watchForScene);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // A browser that has only just started is still busy with itself.
  await sleep(1000);
  await page.goto(url, { waitUntil: 'commit' });
  await sleep(ours ? 2500 : 7000);
  if (ours) await page.waitForSelector('[data-scene]');
  return page.evaluate(readLoad, ours);
}

/** A new tab in a profile that has played one run, with every file cached. A peer is playable at its `load` event. */
async function comeBack(tab: Tab, url: string, ours: boolean, save?: string): Promise<number> {
  const { page } = tab;
  await page.goto(url);
  if (save) {
    await sleep(1000);
    await withSave(tab, save);
    await importSave(tab, fullTree());
  }
  for (const wait of [2500, 600])
    await sleep(wait).then(() => page.touchscreen.tap(ours ? 20 : 195, ours ? 120 : 400));
  await sleep(4000);
  const next = await page.context().newPage();
  await page.close();
  await next.addInitScript(watchForScene);
  await (await next.context().newCDPSession(next)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await sleep(1000);
  await next.goto(url);
  await sleep(2000);
  return next.evaluate((isOurs) => {
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return isOurs ? performance.getEntriesByName('scene')[0].startTime : navigation.loadEventStart;
  }, ours);
}

async function play(
  tab: Tab,
  url: string,
  ours: boolean,
  solo = false,
): Promise<{ playing: Cpu; idle: Cpu }> {
  const { page } = tab;
  await page.goto(url);
  await sleep(2500);
  // A corner of the sky where no game has a button, or the middle for a game that fills less of the screen.
  const tap = (): Promise<void> => page.touchscreen.tap(ours ? 20 : 195, ours ? 120 : 400);
  if (solo) {
    await page.getByRole('button', { name: 'Settings' }).tap();
    await page.getByLabel('Wind-up birds').selectOption('off');
    await page.getByRole('button', { name: 'Menu' }).tap();
    await sleep(600);
  }
  await tap();
  await sleep(600);
  const playing = await cpuWhileTapping(tab, tap);
  await tap();
  await sleep(10_000);
  return { playing, idle: await cpuDuring(tab, () => sleep(3000)) };
}

export function precachedBytes(folder: string): number {
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    worker.includes(`"${file.replaceAll(sep, '/')}"`),
  );
  return [...files, 'sw.js'].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length,
    0,
  );
}

function friendsLink(course: Course, look = 0): string {
  const bird = { tag: 1, name: 'Maya', namedAt: 0, look, speed: 100, flaps: solve(course, 6) ?? [] };
  return writeLink({ course, birds: [bird] });
}

/** Any bird but the first is one more file to wait for. */
async function dareOf(tab: Tab, url: string): Promise<Record<string, Sample>> {
  const { ms, kB } = await load(tab, url + friendsLink(freshCourse(classic, Math.random), 1), true);
  const shown = async (mark: string): Promise<Sample> => ({
    'playable ms': await tab.page.evaluate((name) => performance.getEntriesByName(name)[0].startTime, mark),
  });
  return {
    'by a link with another bird': { 'playable ms': ms, 'playable kB': kB },
    'its name shown': await shown('name'),
    'its bird shown': await shown('bird'),
  };
}

/** The other ways in and to play, each in the columns that it is compared by. */
async function ourOtherDoors(url: string): Promise<Record<string, Sample>> {
  const opening = async (fragment: string, locale?: string): Promise<Sample> => {
    const { ms, kB } = await inNewBrowser((tab) => load(tab, url + fragment, true), { ...PHONE, locale });
    return { 'playable ms': ms, 'playable kB': kB };
  };
  const { playing } = await inNewBrowser((tab) => play(tab, url, true, true));
  return {
    solo: { 'play main': playing.main, 'play all': playing.all },
    'by a link': await opening(friendsLink(freshCourse(classic, Math.random))),
    ...(await inNewBrowser((tab) => dareOf(tab, url))),
    'by a link, in Spanish': await opening(friendsLink(freshCourse(classic, Math.random)), 'es'),
    'by a link to stage 5': await opening(friendsLink(journeyCourse(5) as Course)),
    'by a link to a giant’s stage': await opening(friendsLink(journeyCourse(8) as Course)),
    'by a link to the Daily': await opening(friendsLink(newDaily(dateOf({ at: Date.now(), zone: 0 })))),
    'by #mode=daily': await opening('#mode=daily'),
    'by #mode=migration': await opening('#mode=migration'),
  };
}

async function atAGiant(url: string): Promise<Record<string, Sample>> {
  const { main, all } = await inNewBrowser(async (tab) => {
    await tab.page.goto(url);
    await sleep(2500);
    return cpuAtAGiant(tab);
  });
  return { 'at a giant, with seven followers and music': { 'play main': main, 'play all': all } };
}

/** Ours beside each peer, interleaved. The first peer is the yardstick. */
export async function comparePeers(peers: string[]): Promise<void> {
  const samples: Record<string, Sample[]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const folder of ['dist', ...peers]) {
      const ours = folder === 'dist';
      const site = await serve(folder);
      // This keeps a peer's analytics and web fonts out of its figures.
      if (!ours)
        site.headers['content-security-policy'] = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:";
      const { ms, kB } = await inNewBrowser((tab) => load(tab, site.url, ours));
      const { playing, idle } = await inNewBrowser((tab) => play(tab, site.url, ours));
      site.headers['cache-control'] = 'max-age=3600';
      const backMs = await inNewBrowser((tab) => comeBack(tab, site.url, ours));
      const tenYearsMs =
        ours && (await inNewBrowser((tab) => comeBack(tab, site.url, ours, yearsOfPlay(10))));
      site.headers['cache-control'] = 'no-cache';
      const rows = {
        [ours ? 'Flappy Flock' : basename(folder)]: {
          'playable ms': ms,
          'playable kB': kB,
          'coming back ms': backMs,
          'play main': playing.main,
          'play all': playing.all,
          'idle main': idle.main,
        },
        ...(tenYearsMs && { 'with ten years saved and a full tree': { 'coming back ms': tenYearsMs } }),
        ...(ours && (await ourOtherDoors(site.url))),
        // It takes two minutes to get there.
        ...(ours && round === 0 && (await atAGiant(site.url))),
      };
      for (const [name, sample] of Object.entries(rows)) samples[name] = [...(samples[name] ?? []), sample];
      await site.stop();
    }
  }
  const medians = mapValues(samples, (rounds) =>
    mapValues(rounds[0], (_, column) => median(rounds.map((each) => each[column]))),
  );
  console.table(mapValues(medians, (row) => mapValues(row, rounded)));
  const yardstick = peers.length && medians[basename(peers[0])];
  if (yardstick)
    console.table(
      mapValues(medians, (row) => mapValues(row, (value, column) => rounded(value / yardstick[column]))),
    );
  console.log(`Precached: ${rounded(precachedBytes('dist') / 1000)} kB gzipped`);
}
