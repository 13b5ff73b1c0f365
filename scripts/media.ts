import './support/content.ts';
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { writeLink } from '../src/game/link/link.ts';
import { classic } from '../src/game/modes/classic.ts';
import { journeyCourse } from '../src/game/modes/journey.ts';
import { migration } from '../src/game/modes/migration.ts';
import { corridorOf } from '../src/game/pilots/corridor.ts';
import { solve, solveFromRest, solvePerfectly } from '../src/game/pilots/solver.ts';
import {
  CHANGED_FORM,
  type Events,
  GIANT_FELL,
  GIANT_HIT,
  SMASHED_CRATE,
} from '../src/game/rules/bird-state.ts';
import { type Course, createCourse } from '../src/game/rules/course.ts';
import { replay, startRun, step } from '../src/game/rules/run.ts';
import { pressTimes } from '../src/game/rules/timing.ts';
import { CHROMIUM } from './support/chromium.ts';
import { serve } from './support/static-site.ts';
import { SteppedPage } from './support/stepped-page.ts';

/** Takes the README's film, the manual's pictures, the install screenshots and the chat preview from the built game. */

const GHOST_GATES = 2;
const FRAME_MS = 40;
/** A stage, the event that its glimpse shows, and how long before that the glimpse begins. */
const GLIMPSES: [stage: number, event: Events, leadMs: number][] = [
  [2, SMASHED_CRATE, 300],
  [6, CHANGED_FORM, -600],
  [7, CHANGED_FORM, -900],
  [8, GIANT_HIT, 900],
  [4, GIANT_FELL, 700],
];
const GLIMPSE_MS = 1600;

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

async function readyToPlay(width: number, height: number): Promise<SteppedPage> {
  const game = await open(width, height, 1, `#course=${course.name}`);
  await game.click('Play', 'play');
  return game;
}

await film(await readyToPlay(432, 600), pressTimes(course, flaps), 2900, 5900);
for (const [number, event, leadMs] of GLIMPSES) {
  const stage = journeyCourse(number) ?? course;
  const route = solvePerfectly(stage) ?? [];
  const run = startRun(stage);
  while (!(step(run, route.includes(run.tick)) & event) && !run.ending);
  const before = route.filter((tick) => tick < run.tick);
  const fromMs = pressTimes(stage, [...before, run.tick])[before.length] - leadMs;
  const game = await open(432, 600, 1, `#stage=${number}`);
  await game.until('[data-phase=ready]');
  await film(game, pressTimes(stage, route), fromMs, fromMs + GLIMPSE_MS);
}
const delay = frames.map(() => FRAME_MS);
writeFileSync(
  'docs/play.webp',
  await sharp(frames, { join: { animated: true } })
    .webp({ lossless: true, delay, minSize: true })
    .toBuffer(),
);

const PAGE = [320, 568] as const;
const shots: Buffer[] = [];

async function shoot(game: SteppedPage): Promise<void> {
  shots.push(await game.page.screenshot());
}

/** The shots so far, side by side. */
async function picture(name: string): Promise<void> {
  await sharp(shots.splice(0), { join: { across: 3, shim: 12, background: '#0000' } })
    .png({ palette: true, dither: 0 })
    .toFile(`docs/pictures/${name}.png`);
}

async function inFlight(fragment: string, flown: Course, untilTick: number): Promise<SteppedPage> {
  const game = await open(...PAGE, 1, fragment);
  await game.until('[data-phase=ready]');
  const route = solveFromRest(startRun(flown), untilTick, { corridor: corridorOf(flown, true) }) ?? [];
  await game.fly(route.filter((tick) => tick < untilTick));
  await game.advance(200);
  return game;
}

const first = await readyToPlay(...PAGE);
await shoot(first);
await first.fly(flaps.slice(0, 8));
await first.advance(300);
await shoot(first);
await first.results();
await first.advance(1500);
await shoot(first);
await picture('play');

const map = await open(...PAGE, 1, '#mode=journey');
await map.advance(1000);
await shoot(map);
await shoot(await inFlight('#stage=8', journeyCourse(8) ?? course, 3600));
await shoot(await inFlight('#mode=migration&course=manual', createCourse(migration, 'manual'), 2400));
await picture('modes');

const workshop = await open(...PAGE, 1, '#mode=workshop');
await workshop.page.evaluate('Math.random = () => 0.3');
await workshop.click('New stage');
await workshop.until('.drawing');
for (const presses of [['Scribble'], ['Done', 'Add'], ['Giants', 'Crane']]) {
  for (const name of presses) await workshop.advance(600).then(() => workshop.click(name));
  await workshop.advance(1500);
  await shoot(workshop);
}
await picture('workshop');

await browser.close();
await site.stop();
