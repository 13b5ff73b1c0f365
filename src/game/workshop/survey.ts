/** What the solver and the simulated players make of a stage. It is all worked out in small slices. */

import type { Point } from '../../engine/math.ts';
import { createRandom } from '../../engine/random.ts';
import type { Slices } from '../../engine/slices.ts';
import { seekingWayOn } from '../flight/restart.ts';
import type { Corridor } from '../pilots/corridor.ts';
import { findingCorridor } from '../pilots/corridor.ts';
import { PathPlanner } from '../pilots/path-planner.ts';
import type { Aim } from '../pilots/pilot.ts';
import { nextFlap } from '../pilots/pilot.ts';
import { STAGE_BUDGET, solvingFromRest } from '../pilots/solver.ts';
import { FINISHED } from '../rules/bird-state.ts';
import { PIPE_REACH } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { gateAhead } from '../rules/course-queries.ts';
import { gateDistance } from '../rules/gates.ts';
import { restartPoint } from '../rules/restart-point.ts';
import { copyRun, fly, type Run, startRun, step } from '../rules/run.ts';
import type { Layout } from '../stages/layout.ts';

/** A stage gets the first rating whose limit is above the median beginner's crashes. */
const RATINGS = { gentle: 2, fair: 5, tricky: 9, hard: 20, brutal: Infinity };
export type Rating = keyof typeof RATINGS;

const BEGINNERS = 9;
/** Enough for the hardest rating on its own. */
const MOST_AT_A_GATE = RATINGS.hard;
const BEGINNER_ERROR_MS = 45;

/** Where the solver gave up. It flaps five times a second at most and does not try everything, so a person may get by. */
export interface Snag extends Point {
  gate: number;
  /** The stage can be passed, but no way on was found for a bird that goes back to this gate. */
  isRestart: boolean;
}

export class Survey {
  readonly course: Course;
  readonly work: Slices;
  /** Whether the course can now be drawn or flown without a wait. */
  isPrepared = false;
  /** The bird at each tick of a way through. */
  way?: Run[];
  snag?: Snag;
  rating?: Rating;
  /** By gate: how often a simulated beginner crashed on the way to it, on average. It comes with the rating. */
  crashesAt?: number[];

  constructor(course: Course) {
    this.course = course;
    this.work = this.#survey(course.stage as Layout);
  }

  *#survey(layout: Layout): Slices {
    yield* layout.preparing();
    this.isPrepared = true;
    const corridor = yield* findingCorridor(this.course, layout);
    yield* this.#findWay(layout.finish, corridor);
    this.snag ??= yield* this.#findDoomedRestart(corridor);
    if (this.snag) return;
    const path = new PathPlanner(this.course, layout);
    yield* path.planning();
    const flights: number[][] = [];
    for (let seed = 0; seed < BEGINNERS; seed++) flights.push(yield* this.#flyAsBeginner(seed, path.aim));
    const median = flights.map(({ length }) => length).sort((a, b) => a - b)[BEGINNERS >> 1];
    const all = flights.flat();
    this.crashesAt = layout.gates.map((_, gate) => all.filter((each) => each === gate).length / BEGINNERS);
    this.rating = (Object.keys(RATINGS) as Rating[]).find((rating) => median < RATINGS[rating]);
  }

  *#findWay(finish: number, corridor: Corridor): Slices {
    let furthest: Snag = { x: 0, y: 0, gate: 0, isRestart: false };
    const noteFurthest = (run: Run): boolean => {
      if (run.distance > furthest.x)
        furthest = { ...furthest, x: run.distance, y: run.y, gate: gateAhead(run, PIPE_REACH) };
      return false;
    };
    const run = startRun(this.course);
    const flaps = yield* solvingFromRest(run, finish, {
      budget: STAGE_BUDGET,
      hasFailed: noteFurthest,
      corridor,
    });
    if (!flaps) {
      this.snag = furthest;
      return;
    }
    const way = [copyRun(run)];
    for (const pending = new Set(flaps); !run.ending; way.push(copyRun(run))) {
      step(run, pending.has(run.tick));
      yield;
    }
    this.way = way;
  }

  *#findDoomedRestart(corridor: Corridor): Slices<Snag | undefined> {
    for (let gate = 0; gate < this.course.gates - 1; gate++) {
      const waiting = restartPoint(this.course, gate + 1);
      if (!(yield* seekingWayOn(waiting, corridor)))
        return { x: gateDistance(gate), y: waiting.y, gate, isRestart: true };
    }
    return undefined;
  }

  /** Returns the gate of each crash. After a few at one gate it is lifted past, so that the rest of the stage is tried too. */
  *#flyAsBeginner(seed: number, aim: Aim): Slices<number[]> {
    const random = createRandom(seed);
    const crashes: number[] = [];
    for (let passed = 0; passed < this.course.gates; ) {
      const run = restartPoint(this.course, passed);
      for (let flap = run.tick; !fly(run, [flap], flap + 1).ending; yield)
        flap = nextFlap(run, BEGINNER_ERROR_MS, random, aim);
      if (run.ending === FINISHED) break;
      crashes.push(run.score);
      passed = run.score + Number(crashes.at(-MOST_AT_A_GATE) === run.score);
    }
    return crashes;
  }
}
