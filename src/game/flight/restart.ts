import { completed, type Slices } from '../../engine/slices.ts';
import type { Corridor } from '../pilots/corridor.ts';
import { solveFrom, solvingFromRest } from '../pilots/solver.ts';
import { PIPE_REACH } from '../rules/constants.ts';
import { type Course, gapY } from '../rules/course.ts';
import { gateAhead } from '../rules/course-queries.ts';
import { gateDistance } from '../rules/gates.ts';
import { type Run, startRun } from '../rules/run.ts';

/** The press that sets a waiting bird off is a flap, whose arc this centres on the gap. */
const WAITS_BELOW_MIDDLE = 22;
/** A gap that moves is taken where it will be when the bird is halfway out of it. */
const HALFWAY_OUT = PIPE_REACH / 2;
/** In flaps tried: enough for any way that a person could find, and quick where there is none. */
const SEARCH_BUDGET = 3000;

/** A bird that waits in the last gate passed, at that gate's tick; with none passed, at the start. */
export function restartPoint(course: Course, score: number): Run {
  const run = startRun(course);
  if (score) {
    run.tick = gateDistance(score - 1);
    run.distance = run.tick;
    run.lastFlap = run.tick;
    run.y = gapY(course, score - 1, run.tick + HALFWAY_OUT) + WAITS_BELOW_MIDDLE;
    run.score = score;
  }
  return run;
}

/** Asks the solver to take a waiting bird right through its next gate, at five flaps a second. */
export function* seekingWayOn(waiting: Run, corridor?: Corridor): Slices<boolean> {
  const goal = gateDistance(waiting.score) + PIPE_REACH;
  return !!(yield* solvingFromRest(waiting, goal, { budget: SEARCH_BUDGET, corridor }));
}

export function hasWayOn(waiting: Run, corridor?: Corridor): boolean {
  return completed(seekingWayOn(waiting, corridor));
}

/** Whether any flaps could still take a bird in flight through the gate ahead. */
export function canBeSaved(flying: Run): boolean {
  const goal = gateDistance(gateAhead(flying, PIPE_REACH)) + PIPE_REACH;
  return !!solveFrom(flying, flying.tick, goal, SEARCH_BUDGET);
}
