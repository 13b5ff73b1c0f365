import { completed, type Slices } from '../../engine/slices.ts';
import { FINISHED } from '../rules/bird-state.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { isPastGap, isPastLine } from '../rules/course-queries.ts';
import { BAT } from '../rules/forms.ts';
import { gateDistance } from '../rules/gates.ts';
import { copyRun, type Run, startRun, step } from '../rules/run.ts';
import { seedsIn } from '../stages/pieces/index.ts';
import { seedReach } from '../stages/pieces/seed.ts';
import type { Corridor } from './corridor.ts';
import { corridorOf } from './corridor.ts';

/** Five flaps a second, a pace that a person can keep. */
export const SHORTEST_FLAP_GAP: number = TICKS_PER_SECOND / 5;

const AIM_ON_AFTER = 34;
/** In ticks: how far along its line each form looks. */
const LOOKS_AHEAD = { bird: 30, rocket: 22, diver: 45, bat: 0 };
/** Ticks between the alternatives tried when the best flap fails. */
const STRIDE = 3;
/** In flaps tried. To try every way to a seed that is out of reach would take minutes. */
export const STAGE_BUDGET = 20_000;

/** A stretch of gliding, and the moments at which it could end in a flap, best last. */
interface Glide {
  from: Run;
  choices: number[];
  /** For each tick from `from`'s, the state in which a flap then would leave the bird. */
  states: number[];
}

/** An extra reason to give up a run that has not crashed, such as a missed seed. */
type Failure = (run: Run) => boolean;

export interface Search {
  /** In flaps tried. */
  budget?: number;
  hasFailed?: Failure;
  /** The line to try first. Without one, it is the middle of each gap, and a long detour may use up the budget. */
  corridor?: Corridor;
}

/** Just after a flap, a bird's whole state is its tick, height, direction and seeds. */
function stateOf({ tick, y, direction, seeds }: Run): number {
  return direction * ((tick * 256 + Math.floor(y / 2)) * 128 + seeds.length);
}

/** Glides until the run ends. Returns undefined if gliding reaches the goal. */
function glideFrom(
  from: Run,
  earliest: number,
  goal: number,
  { hasFailed, corridor }: Search,
): Glide | undefined {
  const isDue = (run: Run): boolean =>
    corridor
      ? isPastLine(run, corridor(run.tick + LOOKS_AHEAD[run.form.name], run.form === BAT))
      : run.form !== BAT && isPastGap(run, AIM_ON_AFTER);
  const run = copyRun(from);
  const states: number[] = [];
  let best = -1;
  while (!run.ending && !hasFailed?.(run)) {
    if (run.distance >= goal) return undefined;
    if (best < 0 && run.tick >= earliest && isDue(run)) best = run.tick;
    states.push(stateOf(run));
    step(run, false);
  }
  if (run.ending === FINISHED && !hasFailed?.(run)) return undefined;
  const latest = run.tick - 1;
  if (best < 0) best = latest;
  const choices: number[] = [];
  for (let offset = 0; best - offset >= earliest || best + offset <= latest; offset += STRIDE) {
    if (best - offset >= earliest) choices.push(best - offset);
    if (offset && best + offset <= latest && best + offset >= earliest) choices.push(best + offset);
  }
  return { from, choices: choices.reverse(), states };
}

/**
 * Finds flaps, none before `earliest`, that carry a run to the distance `goal`. The search is depth
 * first, and tries the flap that keeps to its line first.
 */
function* solvingFrom(
  start: Run,
  earliest: number,
  goal: number,
  search: Search = {},
): Slices<number[] | undefined> {
  const { budget = Infinity } = search;
  const first = glideFrom(start, earliest, goal, search);
  if (!first) return [];
  const path: Glide[] = [first];
  const tried = new Set<number>();
  while (path.length && tried.size < budget) {
    const glide = path[path.length - 1];
    const tick = glide.choices.pop();
    if (tick === undefined) {
      path.pop();
      continue;
    }
    // Many glides end in the same rest on a roof or a floor, so this is asked before any is flown again.
    const state = glide.states[tick - glide.from.tick];
    if (tried.has(state)) continue;
    yield;
    const run = copyRun(glide.from);
    while (run.tick < tick) step(run, false);
    if (run.y < 0) continue;
    tried.add(state);
    step(run, true);
    const next = glideFrom(run, tick + SHORTEST_FLAP_GAP, goal, search);
    if (!next) return [...path.slice(1).map(({ from }) => from.lastFlap), tick];
    path.push(next);
  }
  return undefined;
}

export function solveFrom(
  start: Run,
  earliest: number,
  goal: number,
  budget = Infinity,
): number[] | undefined {
  return completed(solvingFrom(start, earliest, goal, { budget }));
}

/** Flaps from a bird that waits for its first, which is among them, to the distance `goal`. */
export function* solvingFromRest(waiting: Run, goal: number, search?: Search): Slices<number[] | undefined> {
  const run = copyRun(waiting);
  step(run, true);
  const flaps = yield* solvingFrom(run, waiting.tick + SHORTEST_FLAP_GAP, goal, search);
  return flaps && [waiting.tick, ...flaps];
}

export function solveFromRest(...search: Parameters<typeof solvingFromRest>): number[] | undefined {
  return completed(solvingFromRest(...search));
}

/** The flap ticks of a run that passes `gates` gates and then stops flapping. */
export function solve(course: Course, gates: number): number[] | undefined {
  return solveFromRest(startRun(course), gates ? gateDistance(gates - 1) : 0, {
    corridor: corridorOf(course),
  });
}

/** The flap ticks of a run that takes every seed of a stage and finishes it without a crash. */
export function solvePerfectly(course: Course, budget = STAGE_BUDGET): number[] | undefined {
  const seeds = seedsIn(course.stage?.pieces ?? []);
  const finish = gateDistance(course.gates - 1);
  const deadlines = seeds.map((seed) => Math.min(seedReach(seed)[1], finish)).sort((a, b) => a - b);
  return solveFromRest(startRun(course), finish, {
    budget,
    hasFailed: (run) => run.tick >= deadlines[run.seeds.length],
    corridor: corridorOf(course, true),
  });
}
