import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { writeLink } from '../src/game/link/link.ts';
import { classic } from '../src/game/modes/classic.ts';
import { journeyCourse } from '../src/game/modes/journey.ts';
import { solve, solvePerfectly } from '../src/game/pilots/solver.ts';
import { createCourse } from '../src/game/rules/course.ts';
import { replay } from '../src/game/rules/run.ts';
import { pressTimes } from '../src/game/rules/timing.ts';
import { CHROMIUM } from './support/chromium.ts';
import { serve } from './support/static-site.ts';
import { SteppedPage } from './support/stepped-page.ts';

/** Takes the README's film, the install screenshots and the chat preview from the built game. */

const GHOST_GATES = 2;
const FRAME_MS = 40;
/** A stage of each land beyond the town, and when its best moments come. */
const GLIMPSES = { 7: 14_000, 11: 9000, 14: 12_000, 17: 10_000 };
const GLIMPSE_MS = 1800;

const course = createCourse(classic, 'showcase');
const flaps = solve(course, 3) ?? [];
const site = await serve('dist');
const browser = await chromium.launch(CHROMIUM);

async function open(
  width: number,
  height: number,
  deviceScaleFactor: number,
  fragment = '',
): Promise<SteppedPage> {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    serviceWorkers: 'block',
  });
  return SteppedPage.open(page, site.url + fragment, 1000 / FRAME_MS);
}

async function still(game: SteppedPage, path: string): Promise<void> {
  await sharp(await game.page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(path);
}

/** The solver's line with each flap nudged where the run survives it, so the two birds can be told apart. */
function ghostFlaps(): number[] {
  let ticks = solve(course, GHOST_GATES) ?? [];
  for (let i = 1; i < ticks.length - 1; i++) {
    const nudges = [-12, 12, -8, 8, -4, 4].map((by) =>
      ticks.map((tick, j) => (j === i || j === i + 1 ? tick + by : tick)),
    );
    ticks = nudges.find((nudged) => replay(course, nudged).score === GHOST_GATES) ?? ticks;
  }
  return ticks;
}

async function race(width: number, height: number, ratio: number): Promise<SteppedPage> {
  const ghost = { tag: 1, name: 'Maya', namedAt: 0, look: 2, speed: 100, flaps: ghostFlaps() };
  const game = await open(width, height, ratio, writeLink({ course, birds: [ghost] }));
  await game.until('[data-scene=flock]');
  await game.click('Play', 'play');
  return game;
}

await still(await open(390, 844, 2), 'public/screenshot-narrow.png');

const wide = await race(1280, 800, 1);
await wide.fly(flaps.slice(0, 8));
await wide.advance(200);
await still(wide, 'public/screenshot-wide.png');

const preview = await open(600, 315, 2);
await preview.page.evaluate(
  "document.querySelector('.menu > .column').remove(); document.querySelector('.icon').remove()",
);
await still(preview, 'public/preview.png');

const frames: Buffer[] = [];

/** Presses at the given times, and keeps the frames between two others. */
async function film(game: SteppedPage, presses: number[], fromMs: number, toMs: number): Promise<void> {
  for (let time = 0, frameAt = fromMs; time < toMs; ) {
    const next = Math.min(frameAt, presses[0] ?? Infinity);
    await game.advance(next - time);
    time = next;
    if (time === presses[0]) {
      presses.shift();
      await game.press('Space');
    } else {
      frames.push(await game.page.screenshot());
      frameAt += FRAME_MS;
    }
  }
}

await film(await race(432, 600, 1), pressTimes(course, flaps), 2600, 10_500);
for (const [number, fromMs] of Object.entries(GLIMPSES)) {
  const stage = journeyCourse(Number(number)) ?? course;
  const game = await open(432, 600, 1, `#stage=${number}`);
  await game.until('[data-phase=ready]');
  await film(game, pressTimes(stage, solvePerfectly(stage) ?? []), fromMs, fromMs + GLIMPSE_MS);
}
const delay = frames.map(() => FRAME_MS);
writeFileSync(
  'docs/play.webp',
  await sharp(frames, { join: { animated: true } })
    .webp({ lossless: true, delay, minSize: true })
    .toBuffer(),
);

await browser.close();
await site.stop();
