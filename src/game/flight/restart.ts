import { completed, type Slices } from '../../engine/slices.ts';
import type { Corridor } from '../pilots/corridor.ts';
import { solveFrom, solvingFromRest } from '../pilots/solver.ts';
import { PIPE_REACH } from '../rules/constants.ts';
import { gateAhead } from '../rules/course-queries.ts';
import { gateDistance } from '../rules/gates.ts';
import type { Run } from '../rules/run.ts';

/** In flaps tried: enough for any way that a person could find, and quick where there is none. */
const SEARCH_BUDGET = 3000;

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
