import { setTimeout as sleep } from 'node:timers/promises';
import { completed } from '../../src/engine/slices.ts';
import { scoring } from '../../src/game/flight/flight.ts';
import { writeLink } from '../../src/game/link/link.ts';
import type { Flyway } from '../../src/game/migration/flyway.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { corridorOf } from '../../src/game/pilots/corridor.ts';
import { solve, solveFromRest } from '../../src/game/pilots/solver.ts';
import { type Course, createCourse, freshCourse } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { fly, startRun } from '../../src/game/rules/run.ts';
import { pressTimes, secondsTo } from '../../src/game/rules/timing.ts';
import { flockKey } from '../../src/game/save/courses.ts';
import { LATEST } from '../../src/game/save/migration-progress.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import { writeSaveFile } from '../../src/game/save/save-file.ts';
import { type Cpu, cpuDuring, type Tab } from './measure.ts';
import { flyInPage, readFrames } from './probes.ts';
import { click, type Feature, follow, withImport } from './steps.ts';

const HOUR_GATES = 2700;
/** The rich roads and the knock-outs of three lands make seven followers. */
const THIRD_LAND = 2;
const MOST_FOLLOWERS = 7;

const newCourse = (): Course => freshCourse(migration, Math.random);
const legOf = (course: Course, land: number): { from: number; to: number } =>
  (course.terrain as Flyway).leg(land);

function forEveryEgg(course: Course, gates: number): number[] {
  return (
    solveFromRest(startRun(course), gateDistance(gates - 1), { corridor: corridorOf(course, true) }) ?? []
  );
}

async function openCourse({ page }: Tab, { name }: Course): Promise<void> {
  await follow(page, `#mode=migration&course=${name}`, '[data-phase=ready] .land-sign');
  await sleep(500);
}

/** It ends with a change of leader. */
async function flyTo({ page }: Tab, course: Course, gates: number): Promise<undefined> {
  const presses = pressTimes(course, forEveryEgg(course, gates));
  await page.evaluate(readFrames);
  await page.evaluate(flyInPage, presses);
  await page.waitForSelector('[data-phase=ready]').then(() => sleep(1000));
  if (Number(await page.getAttribute('html', 'data-score')) < gates - 1)
    throw new Error('The flight ended early');
}

async function crossABorder(tab: Tab): Promise<undefined> {
  const course = newCourse();
  await openCourse(tab, course);
  return flyTo(tab, course, legOf(course, 1).from + 3);
}

function linkOf(course: Course, birds: number, gates: number): string {
  const bird = { name: 'Maya', namedAt: 0, speed: 100, flaps: solve(course, gates) ?? [] };
  return writeLink({
    course,
    birds: Array.from({ length: birds }, (_, look) => ({ ...bird, look, tag: look + 1 })),
  });
}

async function raceGhosts(tab: Tab): Promise<undefined> {
  const course = newCourse();
  await follow(tab.page, linkOf(course, 16, 150), '[data-scene=flock]');
  await click(tab.page, 'Play', '[data-phase=ready]');
  await sleep(500);
  return flyTo(tab, course, legOf(course, 0).to);
}

/** The third land's giant, reached with seven followers. */
export async function cpuAtAGiant(tab: Tab): Promise<Cpu> {
  const course = newCourse();
  const { to } = legOf(course, THIRD_LAND);
  // The last gates of a land are its border.
  const fight = (course.terrain as Flyway).sectionAt(gateDistance(to - 3));
  const [flaps, begins] = [forEveryEgg(course, to), gateDistance(fight.shift + 1)];
  if (fly(startRun(course), flaps, begins).followers < MOST_FOLLOWERS) return cpuAtAGiant(tab);
  await openCourse(tab, course);
  // Only a real press lets the page sound.
  await tab.page.keyboard.press('KeyZ');
  const flying = tab.page.evaluate(flyInPage, pressTimes(course, flaps));
  const [start, end] = [begins, gateDistance(to - 5)].map((tick) => 1000 * secondsTo(course, tick));
  await sleep(start);
  const cpu = await cpuDuring(tab, () => sleep(end - start));
  const isWhole = await tab.page.evaluate(
    `Howler.ctx.state === 'running' && !!document.querySelector('[data-followers="${MOST_FOLLOWERS}"][data-phase=flying]')`,
  );
  await flying;
  if (!isWhole) throw new Error('The flight ended early, or was silent');
  return cpu;
}

/** The first twelve gates of one course, so that two settings can be compared. */
export async function cpuOfFirstGates(tab: Tab): Promise<Cpu> {
  const course = createCourse(migration, 'music');
  const presses = pressTimes(course, solve(course, 12) ?? []);
  await openCourse(tab, course);
  return cpuDuring(tab, () => tab.page.evaluate(flyInPage, presses));
}

async function goOnAfter(tab: Tab, gates: number): Promise<number> {
  const course = newCourse();
  const flight = completed(scoring(course, solve(course, gates) ?? []));
  const waiting = {
    ...flight,
    course: flockKey(course),
    speed: 100,
    crashes: 0,
    revision: 1,
    at: 1,
    bestBefore: 0,
  };
  await withImport(tab, writeSaveFile({ ...EMPTY_SAVE, migrations: { [LATEST]: waiting } }));
  const waited = await click(tab.page, 'Migration', '[data-scene=play]');
  if (Number(await tab.page.getAttribute('html', 'data-score')) < gates - 1)
    throw new Error('It did not wait');
  return waited;
}

export const MIGRATION_FEATURES: Record<string, Feature> = {
  'Migration: open it': { use: ({ page }) => click(page, 'Migration', '[data-phase=ready]') },
  'Migration: a land, its giant, a border and a new leader': { use: crossABorder },
  'Migration: race 16 ghosts through a land': { use: raceGhosts },
  'Migration: open a link of five minutes': {
    use: ({ page }) => follow(page, linkOf(newCourse(), 1, HOUR_GATES / 12), '[data-scene=flock]'),
  },
  'Migration: open a link of an hour’s run': {
    use: ({ page }) => follow(page, linkOf(newCourse(), 1, HOUR_GATES), '[data-scene=flock]'),
  },
  'Migration: go on after two minutes': { use: (tab) => goOnAfter(tab, HOUR_GATES / 30) },
  'Migration: go on after nearly an hour': { use: (tab) => goOnAfter(tab, 0.9 * HOUR_GATES) },
};
