/** A flight as a save or a flock keeps it. On a stage it has crashes, and the fewest win. */

import { completed, type Slices } from '../../engine/slices.ts';
import { packFlaps, unpackFlaps } from '../link/flaps.ts';
import type { Course } from '../rules/course.ts';
import type { Flight } from '../save/schema.ts';
import { Flyer, flyerAtStart } from './flyer.ts';
import { type Followed, following } from './judge.ts';
import { type Figures, figuresOf, inputsOf } from './try.ts';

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

/** By flaps and ticks. A long Migration takes seconds to fly, so no retry, ghost or share flies one again. */
const flownBefore = new WeakMap<Course, Map<string, Followed>>();

/** Flies packed flaps in slices, unless that has been done. The result is shared, so a player must copy its tries. */
export function* recalling(course: Course, flaps: string, ticks = Infinity): Slices<Followed> {
  const key = `${flaps} ${ticks}`;
  const followed = flownBefore.get(course)?.get(key) ?? (yield* following(course, unpackFlaps(flaps), ticks));
  flownBefore.set(course, (flownBefore.get(course) ?? new Map<string, Followed>()).set(key, followed));
  return followed;
}

export function ghostOf(course: Course, { flaps }: Pick<Flight, 'flaps'>): Flyer {
  if (course.mode.crashCost === 'run') return flyerAtStart(course, unpackFlaps(flaps));
  return new Flyer(completed(recalling(course, flaps)).tries);
}

/** Flies a list of flaps in slices, and drops any after its end. Its ghost is then ready at once. */
export function* scoring(course: Course, flaps: readonly number[]): Slices<Flight> {
  const { tries, run } = yield* recalling(course, packFlaps(flaps));
  return flightOf(course, { ...figuresOf(tries, run), inputs: inputsOf(tries) });
}
