import { setTimeout as sleep } from 'node:timers/promises';
import { writeLink } from '../../src/game/link/link.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { pressTimes } from '../../src/game/rules/timing.ts';
import { serve } from '../support/static-site.ts';

import { yearsOfPlay } from '../support/years-of-play.ts';
import { KEEPSAKE_FEATURES } from './keepsakes.ts';
import {
  type Cpu,
  cpuDuring,
  inNewBrowser,
  median,
  PHONE,
  PHONE_ON_SIDE,
  rounded,
  type Tab,
} from './measure.ts';
import { cpuOfFirstGates, MIGRATION_FEATURES } from './migration.ts';
import { flyInPage, instrument, msUntil, readFrames } from './probes.ts';
import { STAGE_FEATURES } from './stages.ts';
import { click, type Feature, follow, readyToWait, withSave } from './steps.ts';
import { WORKSHOP_FEATURES } from './workshop.ts';

const HOUR_GATES = 2745;
const FOUR_K = { viewport: { width: 3840, height: 2160 } };

/** A new course on every run, so that nothing is tuned to it. */
const course = createCourse(classic, `${Math.random()}`);
const flapsFor = (gates: number, on: Course = course): number[] => solve(on, gates) ?? [];

function flockLink(birds: number, gates: number): string {
  const flaps = flapsFor(gates);
  return writeLink({
    course,
    birds: Array.from({ length: birds }, (_, i) => ({
      tag: i + 1,
      name: `Bird ${i}`,
      namedAt: 0,
      look: i % 8,
      speed: 100,
      flaps,
    })),
  });
}

async function fly({ page }: Tab, gates: number): Promise<undefined> {
  await click(page, 'Play', '[data-phase=ready]');
  await sleep(500);
  await page.evaluate(readFrames);
  await page.evaluate(flyInPage, pressTimes(course, flapsFor(gates)));
  await page.waitForSelector('[data-scene=game-over]');
  await sleep(4000);
  const score = await page.getAttribute('html', 'data-score');
  if (score !== `${gates}`) throw new Error(`The run scored ${score}, not ${gates}`);
}

async function onCourse(tab: Tab): Promise<void> {
  await follow(tab.page, `#course=${course.name}`, '.menu bdi');
}

async function withTenYears(tab: Tab): Promise<void> {
  await withSave(tab, yearsOfPlay(10));
  await tab.page.evaluate(readFrames);
}

async function toy({ page }: Tab, name: string, largest: boolean): Promise<undefined> {
  await follow(page, '#mode=playground', '.toy-box');
  await page.getByRole('button', { name }).click();
  await page.getByRole('button', { name: 'Tune' }).click();
  if (largest) await page.getByRole('slider').nth(1).press('End');
  await sleep(2000);
  await page.evaluate(readFrames);
  await sleep(4000);
}

const FEATURES: Record<string, Feature> = {
  'open a link: one short run': { use: ({ page }) => follow(page, flockLink(1, 20), '[data-scene=flock]') },
  'open a link: 16 runs of an hour': {
    use: ({ page }) => follow(page, flockLink(16, HOUR_GATES), '[data-scene=flock]'),
  },
  'refuse a link: 17 runs of an hour': {
    use: ({ page }) => follow(page, flockLink(17, HOUR_GATES), '[role=alert]'),
  },
  'fly into night, crash, coach, fireworks': { use: (tab) => onCourse(tab).then(() => fly(tab, 24)) },
  'fly with the phone on its side': {
    device: PHONE_ON_SIDE,
    use: (tab) => onCourse(tab).then(() => fly(tab, 8)),
  },
  'race 16 ghosts': {
    use: (tab) => follow(tab.page, flockLink(16, HOUR_GATES), '[data-scene=flock]').then(() => fly(tab, 8)),
  },
  'scrub 16 runs of an hour': {
    async use(tab) {
      await follow(tab.page, flockLink(16, HOUR_GATES), '[data-scene=flock]');
      await fly(tab, 0);
      await tab.page.evaluate(readFrames);
      await click(tab.page, 'Replay', '[data-scene=replay]');
      await tab.page.waitForFunction(() => Number(document.querySelector('input')?.max) > 400_000);
      return tab.page.evaluate(msUntil, [
        "Object.assign(document.querySelector('input'), { value: 400000 }).dispatchEvent(new Event('input'))",
        '[aria-valuetext^="55:"]',
      ]);
    },
  },
  'share: card and QR code': {
    use: (tab) =>
      onCourse(tab)
        .then(() => fly(tab, 3))
        .then(() => tab.page.evaluate(readFrames))
        .then(() => click(tab.page, 'Share', '.picture[width]')),
  },
  'open the Daily': { use: ({ page }) => click(page, 'Daily', '[data-phase=ready]') },
  'ten years saved: open the Daily': {
    use: (tab) => withTenYears(tab).then(() => click(tab.page, 'Daily', '[data-phase=ready]')),
  },
  'ten years saved: fly a record': {
    use: (tab) =>
      withTenYears(tab)
        .then(() => onCourse(tab))
        .then(() => fly(tab, 8)),
  },
  'ten years saved: open Friends': {
    use: (tab) => withTenYears(tab).then(() => click(tab.page, 'Friends', '.list-button')),
  },
  ...STAGE_FEATURES,
  ...MIGRATION_FEATURES,
  ...WORKSHOP_FEATURES,
  ...KEEPSAKE_FEATURES,
  'change to Japanese': {
    use: ({ page }) =>
      click(page, 'Settings', 'select').then(() =>
        page.evaluate(msUntil, [
          "Object.assign(document.querySelector('select'), { value: 'ja' }).dispatchEvent(new Event('change'))",
          '[lang=ja]',
        ]),
      ),
  },
  'fly in a 4K window': { device: FOUR_K, slowdown: 1, use: (tab) => onCourse(tab).then(() => fly(tab, 8)) },
  ...Object.fromEntries(
    ['Fireworks', 'Springs', 'Ball pit', 'Time', 'Light'].map((name) => [
      `toy: ${name}`,
      { use: (tab: Tab) => toy(tab, name, false) },
    ]),
  ),
  ...Object.fromEntries(
    ['Fireworks', 'Ball pit'].map((name) => [
      `toy at its cap: ${name}`,
      { slowdown: 1, use: (tab: Tab) => toy(tab, name, true) },
    ]),
  ),
};

async function cpuOfARecord(tab: Tab): Promise<Cpu> {
  await onCourse(tab);
  await click(tab.page, 'Play', '[data-phase=ready]');
  return cpuDuring(tab, () => tab.page.evaluate(flyInPage, pressTimes(course, flapsFor(12))));
}

async function turnMusicOff({ page }: Tab): Promise<void> {
  await click(page, 'Settings', 'select');
  await page.getByRole('slider', { name: 'Music volume' }).press('Home');
}

/** The CPU of twelve gates, without something and with it. */
const COMPARISONS: Record<string, ((tab: Tab) => Promise<Cpu>)[]> = {
  'the cost of ten years saved': [cpuOfARecord, (tab) => withTenYears(tab).then(() => cpuOfARecord(tab))],
  'the cost of music': [(tab) => turnMusicOff(tab).then(() => cpuOfFirstGates(tab)), cpuOfFirstGates],
};

export async function measureFeatures(named = ''): Promise<void> {
  const site = await serve('dist');
  const rows: Record<string, object> = {};
  const visit = async ({ page }: Tab): Promise<void> => {
    await page.addInitScript(instrument);
    await page.goto(site.url);
    await readyToWait(page);
    await sleep(2500);
    // Only a real press lets the page sound.
    await page.keyboard.press('KeyZ');
  };
  for (const [name, { use, slowdown = 4, device = PHONE }] of Object.entries(FEATURES)) {
    if (!name.includes(named)) continue;
    rows[name] = await inNewBrowser(async (tab) => {
      await visit(tab);
      await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await tab.page.evaluate(readFrames);
      const waited = await use(tab);
      const { p99, worst, perSecond, longTasks } = await tab.page.evaluate(readFrames);
      return {
        slowdown,
        'wait ms': waited ? rounded(waited) : '',
        'p99 script ms': rounded(p99),
        'worst script ms': rounded(worst),
        'frames a second': waited ? '' : rounded(perSecond),
        'long tasks': longTasks,
      };
    }, device);
  }
  console.table(rows);
  for (const [name, [plain, loaded]] of Object.entries(COMPARISONS)) {
    if (!name.includes(named)) continue;
    const rounds: Cpu[][] = [];
    const measure = (fly: (tab: Tab) => Promise<Cpu>): Promise<Cpu> =>
      inNewBrowser((tab) => visit(tab).then(() => fly(tab)));
    for (let round = 0; round < 3; round++) rounds.push([await measure(plain), await measure(loaded)]);
    for (const part of ['main', 'all'] as const) {
      const [without, withIt] = [0, 1].map((i) => median(rounds.map((round) => round[i][part])));
      console.log(
        `${name}, ${part}: ${rounded(without)} ms/s without, ${rounded(withIt)} with, ${rounded(withIt / without)} ×`,
      );
    }
  }
  await site.stop();
}
