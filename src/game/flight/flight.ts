/** A flight as a save or a flock keeps it. On a stage it has crashes, and the fewest win. */

import { packFlaps, unpackFlaps } from '../link/flaps.ts';
import type { Course } from '../rules/course.ts';
import { fly, startRun } from '../rules/run.ts';
import type { Flight } from '../save/save.ts';
import { Flyer } from './flyer.ts';
import { StageFlyer } from './stage-flyer.ts';
import { judging } from './try-log.ts';

const TICKS_A_SLICE = 20_000;

/** Above zero where the first did better. */
export function compareFlights(a: Flight, b: Flight): number {
  return a.score - b.score || (b.crashes ?? 0) - (a.crashes ?? 0);
}

/** Equal flights share a place. */
export function placeAmong(flights: readonly Flight[], flight: Flight): number {
  return 1 + flights.filter((other) => compareFlights(other, flight) > 0).length;
}

/** Undefined unless the flight finished a stage. A link can hold one that stops short. */
export function crashesOfFinish({ gates }: Course, { score, crashes }: Flight): number | undefined {
  return score === gates ? crashes : undefined;
}

export function flightOf(flyer: Flyer): Flight {
  if (!(flyer instanceof StageFlyer))
    return { flaps: packFlaps(flyer.flaps), score: flyer.run.score, ticks: flyer.run.tick };
  const { score, ticks, crashes } = flyer.verdict;
  return { flaps: packFlaps(flyer.inputs), score, ticks, crashes };
}

export function ghostOf(course: Course, { flaps }: Flight): Flyer {
  return new (course.stage ? StageFlyer : Flyer)(course, unpackFlaps(flaps));
}

/** Flies a list of flaps, and drops any after its end. It yields often, since an hour must not freeze the page. */
export function* scoring(course: Course, flaps: readonly number[]): Generator<void, Flight> {
  const upTo = (ticks: number): string => packFlaps(flaps.filter((flap) => flap < ticks));
  if (course.stage) {
    const { score, ticks, crashes } = yield* judging(course, flaps);
    return { flaps: upTo(ticks), score, ticks, crashes };
  }
  const run = startRun(course);
  while (!fly(run, flaps, run.tick + TICKS_A_SLICE).ending) yield;
  return { flaps: upTo(run.tick), score: run.score, ticks: run.tick };
}
