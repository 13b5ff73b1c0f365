import '../support/content.ts';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../support/chromium.ts';
import { serve } from '../support/static-site.ts';
import { soakCourses } from './courses.ts';
import { soakInputs } from './inputs.ts';
import { soakJourney } from './journey.ts';
import { soakLeaks } from './leaks.ts';
import { soakDailies, soakMigrations, soakStretches } from './migration.ts';
import { soakMonkey } from './monkey.ts';

const FULL = {
  courses: 10_000,
  migrations: 1000,
  days: 3653,
  inputs: 100_000,
  monkeySeconds: 1800,
  meetsEveryScene: true,
  restarts: 1000,
  gates: 2752,
  migrationGates: 320,
  formFlights: 50,
  cancelledClips: 20,
  finishedClips: 10,
  nestVisits: 100,
};
const QUICK = {
  courses: 200,
  migrations: 10,
  days: 105,
  inputs: 3000,
  monkeySeconds: 30,
  meetsEveryScene: false,
  restarts: 60,
  gates: 30,
  migrationGates: 35,
  formFlights: 1,
  cancelledClips: 1,
  finishedClips: 0,
  nestVisits: 2,
};

const { values } = parseArgs({
  options: { quick: { type: 'boolean' }, seed: { type: 'string', default: '1' }, only: { type: 'string' } },
});
const size = values.quick ? QUICK : FULL;
const seed = Number(values.seed);

async function inBrowser(soak: (page: Page, url: string) => Promise<string>): Promise<string> {
  // A copy, so that a build made during a long soak does not change the game under it.
  const folder = mkdtempSync(join(tmpdir(), 'flappy-flock-'));
  cpSync('dist', folder, { recursive: true });
  const [site, browser] = await Promise.all([serve(folder), chromium.launch(CHROMIUM)]);
  try {
    return await soak(
      await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true }),
      site.url,
    );
  } finally {
    await Promise.all([browser.close(), site.stop()]);
    rmSync(folder, { recursive: true });
  }
}

const PARTS = {
  courses: () => soakCourses(seed, size.courses, size.days),
  stretches: soakStretches,
  migrations: () => soakMigrations(seed, size.migrations),
  dailies: () => soakDailies(size.days),
  journey: soakJourney,
  inputs: () => soakInputs(seed, size.inputs),
  leaks: () => inBrowser((page, url) => soakLeaks(page, url, size)),
  monkey: () => inBrowser((page, url) => soakMonkey(page, url, seed, size)),
};
const chosen = Object.entries(PARTS).filter(([name]) => !values.only || name === values.only);

if (!chosen.length || !Number.isInteger(seed)) {
  console.error(`usage: npm run soak -- [--quick] [--seed N] [--only ${Object.keys(PARTS).join('|')}]`);
  process.exit(2);
}
for (const [, soak] of chosen) console.log(await soak());
