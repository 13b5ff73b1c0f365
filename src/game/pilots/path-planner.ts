/** Plans the line that simulated players and the guide tone aim along on a stage. It is not part of the rules. */

import { clamp } from '../../engine/math.ts';
import { createRandom } from '../../engine/random.ts';
import { completed, type Slices } from '../../engine/slices.ts';
import { CRASHED } from '../rules/bird-state.ts';
import { FLAP_VELOCITY, GRAVITY, GROUND_Y, PIPE_REACH, TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { AIM_BELOW_MIDDLE, gateAhead } from '../rules/course-queries.ts';
import { gateDistance } from '../rules/gates.ts';
import { type Run, startRun } from '../rules/run.ts';
import type { Layout } from '../stages/layout.ts';
import type { Aim } from './pilot.ts';
import { AIM_ON_AFTER, flyAsPilot } from './pilot.ts';

/** The way to one gate, in pixels below the usual aim: by `detour` until `turn` before the gate, then by `lower`. */
interface Approach {
  detour: number;
  turn: number;
  lower: number;
}

const STRAIGHT: Approach = { detour: 0, turn: Infinity, lower: 0 };
const DETOURS = [-30, 30, -60, 60, -100, 100, 170];
const TURNS = [95, 70, 45];
const LOWERS = [-8, 8, -16, 16, -28, 28];
/** Each is tried on the best way so far, after the straight way itself. */
const CHANGES: Partial<Approach>[] = [
  {},
  ...DETOURS.flatMap((detour) => TURNS.map((turn) => ({ detour, turn }))),
  ...LOWERS.map((lower) => ({ lower })),
];
const LOWEST_AIM = GROUND_Y - 30;
/** A moving gap is aimed at where it will be while the next flap is in the air. */
const FLAP_LEAD = 15;

const REHEARSALS = 36;
const REHEARSAL_ERROR_MS = 25;
/** Rehearsals begin all along the arc of a flap, which is level again after this long. */
const ARC_SECONDS = 0.6;

export class PathPlanner {
  #course: Course;
  #layout: Layout;
  #approaches: Approach[] = [];

  constructor(course: Course, layout: Layout) {
    this.#course = course;
    this.#layout = layout;
  }

  readonly aim: Aim = (run) => run.y >= this.heightAt(run);

  /** The height at which a bird should flap. */
  heightAt(run: Run): number {
    const gate = Math.min(gateAhead(run, AIM_ON_AFTER), run.course.gates - 1);
    this.#approaches[gate] ??= completed(this.#plan(gate));
    return this.#heightOn(this.#approaches[gate], gate, run.tick);
  }

  /** Plans every gate from `first` on. One gate can take longer than a frame, so run this ahead of `heightAt`. */
  *planning(first = 0): Slices {
    for (let gate = first; gate < this.#course.gates; gate++)
      this.#approaches[gate] ??= yield* this.#plan(gate);
  }

  #heightOn({ detour, turn, lower }: Approach, gate: number, tick: number): number {
    const arrival = gateDistance(gate);
    const middle = this.#layout.gapY(
      gate,
      clamp(tick + FLAP_LEAD, arrival - FLAP_LEAD, arrival + PIPE_REACH),
    );
    return Math.min(LOWEST_AIM, middle + AIM_BELOW_MIDDLE + (arrival - tick > turn ? detour : lower));
  }

  /** Keeps whichever change to the straight way crashes least in rehearsal. */
  *#plan(gate: number): Slices<Approach> {
    if (this.#layout.isCalm(gate)) return STRAIGHT;
    let best = STRAIGHT;
    let fewest = Infinity;
    for (const change of CHANGES) {
      const approach = { ...best, ...change };
      const crashes = yield* this.#crashesOn(approach, gate, fewest);
      if (crashes < fewest) [best, fewest] = [approach, crashes];
    }
    return best;
  }

  /** It stops counting at `enough`. */
  *#crashesOn(approach: Approach, gate: number, enough: number): Slices<number> {
    const isDue = ({ y, tick }: Run): boolean => {
      const isLeaving = gate > 0 && tick <= gateDistance(gate - 1) + AIM_ON_AFTER;
      return (
        y >= (isLeaving ? this.#heightOn(STRAIGHT, gate - 1, tick) : this.#heightOn(approach, gate, tick))
      );
    };
    let crashes = 0;
    for (let rehearsal = 0; rehearsal < REHEARSALS && crashes < enough; rehearsal++) {
      const run = this.#leaving(gate - 1, (ARC_SECONDS * rehearsal) / REHEARSALS);
      flyAsPilot(run, REHEARSAL_ERROR_MS, createRandom(rehearsal), gateDistance(gate) + PIPE_REACH, isDue);
      if (run.ending === CRASHED) crashes++;
      yield;
    }
    return crashes;
  }

  /** A bird in the middle of a gate, some time after a well-aimed flap. */
  #leaving(gate: number, seconds: number): Run {
    const run = startRun(this.#course);
    run.tick = gateDistance(gate);
    run.distance = run.tick;
    run.score = gate + 1;
    run.lastFlap = run.tick - Math.ceil(seconds * TICKS_PER_SECOND);
    run.velocity = FLAP_VELOCITY + GRAVITY * seconds;
    run.y =
      this.#layout.gapY(gate, run.tick) + AIM_BELOW_MIDDLE + ((FLAP_VELOCITY + run.velocity) / 2) * seconds;
    return run;
  }
}

/** Undefined for a course with no pieces to plan round. */
export function plannerFor(course: Course): PathPlanner | undefined {
  return course.stage && new PathPlanner(course, course.stage);
}
