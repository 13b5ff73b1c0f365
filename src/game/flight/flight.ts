/** A flight as a save or a flock keeps it. On a stage it has crashes, and the fewest win. */

import { packFlaps, unpackFlaps } from '../link/flaps.ts';
import type { Course } from '../rules/course.ts';
import { fly, startRun } from '../rules/run.ts';
import type { Flight } from '../save/save.ts';
import { Flyer } from './flyer.ts';
import { StageFlyer } from './stage-flyer.ts';
import { judging, type Verdict } from './try-log.ts';

const TICKS_A_SLICE = 20_000;

/** Above zero where the first did better. */
export function compareFlights(a: Flight, b: Flight): number {
  return a.score - b.score || (b.crashes ?? 0) - (a.crashes ?? 0) || (a.seeds ?? 0) - (b.seeds ?? 0);
}

/** Equal flights share a place. */
export function placeAmong(flights: readonly Flight[], flight: Flight): number {
  return 1 + flights.filter((other) => compareFlights(other, flight) > 0).length;
}

/** Undefined unless the flight finished a stage. A link can hold one that stops short. */
export function crashesOfFinish({ gates }: Course, { score, crashes }: Flight): number | undefined {
  return score === gates ? crashes : undefined;
}

/** It keeps only what ranks a flight on that course. */
function flightFrom(
  { stage, mode }: Course,
  flaps: string,
  { score, ticks, crashes, seeds }: Verdict,
): Flight {
  return {
    flaps,
    score,
    ticks,
    ...(stage && { crashes }),
    ...(mode.seedsBreakTies && { seeds: seeds.length }),
  };
}

export function flightOf(flyer: Flyer): Flight {
  const flaps = packFlaps(flyer.inputs);
  const { course, score, tick } = flyer.run;
  return flyer instanceof StageFlyer
    ? flightFrom(course, flaps, flyer.verdict)
    : { flaps, score, ticks: tick };
}

/** With no inputs, it is a player's. */
export function flyerOn(course: Course, inputs: number[] = []): Flyer {
  return new (course.terrain ? StageFlyer : Flyer)(course, inputs);
}

/** By their flaps. A flight with restarts is flown whole to find its path, which no retry should wait for. */
const ghosts = new WeakMap<Course, Map<string, Flyer>>();

export function ghostOf(course: Course, { flaps }: Flight): Flyer {
  const known = ghosts.get(course) ?? new Map<string, Flyer>();
  const ghost = known.get(flaps) ?? flyerOn(course, unpackFlaps(flaps));
  ghosts.set(course, known.set(flaps, ghost));
  return ghost.copy();
}

/** Flies a list of flaps, and drops any after its end. It yields often, since an hour must not freeze the page. */
export function* scoring(course: Course, flaps: readonly number[]): Generator<void, Flight> {
  const upTo = (ticks: number): string => packFlaps(flaps.filter((flap) => flap < ticks));
  if (course.terrain) {
    const verdict = yield* judging(course, flaps);
    return flightFrom(course, upTo(verdict.ticks), verdict);
  }
  const run = startRun(course);
  while (!fly(run, flaps, run.tick + TICKS_A_SLICE).ending) yield;
  return { flaps: upTo(run.tick), score: run.score, ticks: run.tick };
}
