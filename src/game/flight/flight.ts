/** A flight as a save or a flock keeps it. On a stage it has crashes, and the fewest win. */

import { completed, type Slices } from '../../engine/slices.ts';
import { packFlaps, unpackFlaps } from '../link/flaps.ts';
import type { Course } from '../rules/course.ts';
import type { Flight } from '../save/schema.ts';
import { Flyer, flyerAtStart } from './flyer.ts';
import { following } from './judge.ts';
import { type Figures, figuresOf, inputsOf, type Try } from './try.ts';

/** Undefined unless the flight finished a stage. A link can hold one that stops short. */
export function crashesOfFinish({ gates }: Course, { score, crashes }: Flight): number | undefined {
  return score === gates ? crashes : undefined;
}

/** It keeps only what ranks a flight on that course. */
export function flightOf(
  { stage, mode }: Course,
  { inputs, score, ticks, crashes, seeds }: Figures & { inputs: readonly number[] },
): Flight {
  return {
    flaps: packFlaps(inputs),
    score,
    ticks,
    ...(stage && { crashes }),
    ...(mode.seedsBreakTies && { seeds: seeds.length }),
  };
}

/** By their flaps. A flight with restarts is flown whole to find its tries, which no retry should wait for. */
const knownTries = new WeakMap<Course, Map<string, Try[]>>();

function noteTries(course: Course, flaps: string, tries: Try[]): Try[] {
  knownTries.set(course, (knownTries.get(course) ?? new Map<string, Try[]>()).set(flaps, tries));
  return tries;
}

export function ghostOf(course: Course, { flaps }: Pick<Flight, 'flaps'>): Flyer {
  if (course.mode.crashCost === 'run') return flyerAtStart(course, unpackFlaps(flaps));
  const fly = (): Try[] => noteTries(course, flaps, completed(following(course, unpackFlaps(flaps))).tries);
  return new Flyer(knownTries.get(course)?.get(flaps) ?? fly());
}

/** Flies a list of flaps in slices, and drops any after its end. Its ghost is then ready at once. */
export function* scoring(course: Course, flaps: readonly number[]): Slices<Flight> {
  const { tries, run } = yield* following(course, flaps);
  const flight = flightOf(course, { ...figuresOf(tries, run), inputs: inputsOf(tries) });
  noteTries(course, flight.flaps, tries);
  return flight;
}
