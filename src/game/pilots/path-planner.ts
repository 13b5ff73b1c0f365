/** Plans the line that simulated players and the guide tone aim along among pieces. It is not part of the rules. */

import { clamp } from '../../engine/math.ts';
import { createRandom } from '../../engine/random.ts';
import { completed, type Slices } from '../../engine/slices.ts';
import { CRASHED } from '../rules/bird-state.ts';
import {
  FLAP_VELOCITY,
  GRAVITY,
  GROUND_Y,
  PIPE_REACH,
  PIPE_SPACING,
  TICKS_PER_SECOND,
} from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { AIM_PAST_MIDDLE, gateAhead } from '../rules/course-queries.ts';
import { BAT, BIRD } from '../rules/forms.ts';
import { gateDistance, nextGate } from '../rules/gates.ts';
import { restartPoint } from '../rules/restart-point.ts';
import { type Run, step } from '../rules/run.ts';
import type { Layout, Section, Terrain } from '../stages/layout.ts';
import { seedsIn } from '../stages/pieces/index.ts';
import { worldX } from '../stages/pieces/kind.ts';
import { sectionsOver, startOf } from '../stages/sections.ts';
import { type Corridor, courseAlone, findingCorridor } from './corridor.ts';
import type { Aim } from './pilot.ts';
import { AIM_ON_AFTER, flyAsPilot } from './pilot.ts';

/** The way to one gate: along the corridor or straight at the gap, and so many pixels lower in each third of the way. */
interface Approach {
  followsCorridor: boolean;
  lower: number[];
}

type Pull = Pick<Run, 'form' | 'direction'>;

const STRAIGHT: Approach = { followsCorridor: false, lower: [0, 0, 0] };
const ALONG_CORRIDOR: Approach = { ...STRAIGHT, followsCorridor: true };
/** Each is tried in each third, on the best way so far. Winds and pads call for them. */
const NUDGES = [-60, 60, -28, 28, -10, 10];
/** A change must save more failures than this, or it may only have been lucky. */
const LUCK = 1;
const LOWEST_AIM = GROUND_Y - 30;
/** What moves is aimed at where it will be while the next flap is in the air. */
const FLAP_LEAD = 15;
const REHEARSALS = 60;
const REHEARSAL_ERROR_MS = 35;
/** Every third rehearsal is a restart. The rest begin two gates back, all along a flap's arc, which lasts this long. */
const ARC_SECONDS = 0.6;
/** A rehearsal goes this far past its gate, so that no way is chosen that dooms the next. */
const FOLLOW_THROUGH = 70;

/** A bat needs no time to get clear of a pipe. */
function gateAimedAt(run: Run, gates: number): number {
  return Math.min(gateAhead(run, run.form === BAT ? 0 : AIM_ON_AFTER), gates - 1);
}

class StagePlanner {
  #course: Course;
  #layout: Layout;
  #seeksSeeds: boolean;
  #corridor?: Corridor;
  #approaches: Approach[] = [];

  constructor(course: Course, layout: Layout, seeksSeeds: boolean) {
    this.#course = course;
    this.#layout = layout;
    this.#seeksSeeds = seeksSeeds;
  }

  heightAt(gate: number, tick: number, pull: Pull): number {
    this.#approaches[gate] ??= completed(this.#plan(gate));
    return this.#heightOn(this.#approaches[gate], gate, tick, pull);
  }

  *planning(first: number): Slices {
    for (let gate = first; gate < this.#course.gates; gate++)
      this.#approaches[gate] ??= yield* this.#plan(gate);
  }

  #heightOn(
    { followsCorridor, lower }: Approach,
    gate: number,
    tick: number,
    { form, direction }: Pull,
  ): number {
    const past = direction * AIM_PAST_MIDDLE;
    if (form === BAT && this.#corridor) return this.#corridor(tick, true) + past;
    const arrival = gateDistance(gate);
    const soon = tick + FLAP_LEAD;
    const middle =
      followsCorridor && this.#corridor
        ? this.#corridor(soon)
        : this.#layout.gapY(gate, clamp(soon, arrival - FLAP_LEAD, arrival + PIPE_REACH));
    const third = clamp(Math.floor(3 + (3 * (tick - arrival - AIM_ON_AFTER)) / PIPE_SPACING), 0, 2);
    return Math.min(LOWEST_AIM, middle + past + lower[third]);
  }

  /** For a gate that has not been rehearsed, it is a first guess. */
  #bestSoFar(gate: number): Approach {
    const isPlain = !this.#layout.gates[gate].shape || this.#layout.isCalm(gate);
    return this.#approaches[gate] ?? (isPlain && !this.#seeksSeeds ? STRAIGHT : ALONG_CORRIDOR);
  }

  /** Keeps whichever change to the first guess fails least in rehearsal. */
  *#plan(gate: number): Slices<Approach> {
    this.#corridor ??= yield* findingCorridor(this.#course, this.#layout, this.#seeksSeeds);
    let best = this.#bestSoFar(gate);
    if ((best === STRAIGHT && this.#layout.isCalm(gate)) || this.#layout.formTo(gate) === BAT) return best;
    let fewest = Infinity;
    const nudged = NUDGES.flatMap((nudge) =>
      [0, 1, 2].map((third) => () => ({
        ...best,
        lower: best.lower.map((by, i) => (i === third ? by + nudge : by)),
      })),
    );
    for (const change of [() => best, () => (best === STRAIGHT ? ALONG_CORRIDOR : STRAIGHT), ...nudged]) {
      const approach = change();
      const failures = yield* this.#failuresOn(approach, gate, fewest - LUCK);
      if (failures < fewest - LUCK) [best, fewest] = [approach, failures];
    }
    return best;
  }

  /** A crash is a failure, and a seed missed is half of one. It stops counting at `enough`. */
  *#failuresOn(approach: Approach, gate: number, enough: number): Slices<number> {
    const isDue: Aim = (run) => {
      const ahead = gateAimedAt(run, this.#course.gates);
      const height = this.#heightOn(ahead === gate ? approach : this.#bestSoFar(ahead), ahead, run.tick, run);
      return run.direction * (height - run.y) <= 0;
    };
    const seeds = this.#seeksSeeds
      ? seedsIn(this.#layout.pieces).filter((seed) => nextGate(worldX(seed) - AIM_ON_AFTER) === gate)
      : [];
    let failures = 0;
    for (let rehearsal = 0; rehearsal < REHEARSALS && failures < enough; rehearsal++) {
      const run =
        rehearsal % 3 && gate
          ? this.#inFlight(Math.max(0, gate - 2), rehearsal / REHEARSALS)
          : this.#restarted(gate);
      flyAsPilot(
        run,
        REHEARSAL_ERROR_MS,
        createRandom(rehearsal),
        gateDistance(gate) + FOLLOW_THROUGH,
        isDue,
      );
      const missed = seeds.filter((seed) => !run.seeds.includes(this.#layout.pieces.indexOf(seed)));
      failures += Number(run.ending === CRASHED) + missed.length / 2;
      yield;
    }
    return failures;
  }

  #restarted(passed: number): Run {
    const run = restartPoint(this.#course, passed);
    step(run, true);
    return run;
  }

  /** A bird in the middle of a gate, a share of the way along the arc of a well-aimed flap. Any other form sets off there. */
  #inFlight(gate: number, share: number): Run {
    const run = restartPoint(this.#course, gate + 1);
    if (run.form !== BIRD) return this.#restarted(gate + 1);
    const seconds = ARC_SECONDS * share;
    run.lastFlap = run.tick - Math.ceil(seconds * TICKS_PER_SECOND);
    run.velocity = FLAP_VELOCITY + GRAVITY * seconds;
    const flapY = this.#heightOn(this.#bestSoFar(gate), gate, run.lastFlap, run);
    run.y = flapY + ((FLAP_VELOCITY + run.velocity) / 2) * seconds;
    return run;
  }
}

/** The keys under which a layout keeps its two plans. */
const [SAFE, RICH] = [{}, {}];
/** In gates: further than a section is long. */
const PLANS_AHEAD = 10;

/** Each section is planned alone, and once for every course that has it. */
export class PathPlanner {
  #course: Course;
  #terrain: Terrain;
  #seeksSeeds: boolean;

  /** It takes the safe way, unless it `seeksSeeds`. */
  constructor(course: Course, terrain: Terrain, seeksSeeds = false) {
    this.#course = course;
    this.#terrain = terrain;
    this.#seeksSeeds = seeksSeeds;
  }

  readonly aim: Aim = (run) => this.leeway(run) <= 0;

  /** How much further a bird's pull may take it before it is time to press. */
  leeway(run: Run): number {
    const gate = gateAimedAt(run, this.#course.gates);
    const section = this.#terrain.sectionAt(gateDistance(gate));
    const height = this.#plannerOf(section).heightAt(gate - section.shift, run.tick - startOf(section), run);
    return run.direction * (height - run.y);
  }

  /** Plans on from a gate, to the end of a stage. One gate can take longer than a frame, so run this ahead of `leeway`. */
  *planning(first = 0): Slices {
    for (const section of sectionsOver(this.#terrain, gateDistance(first), gateDistance(first + PLANS_AHEAD)))
      yield* this.#plannerOf(section).planning(Math.max(0, first - section.shift));
  }

  #plannerOf({ layout }: Section): StagePlanner {
    const seeksSeeds = this.#seeksSeeds;
    return layout.kept(
      seeksSeeds ? RICH : SAFE,
      () => new StagePlanner(courseAlone(this.#course, layout), layout, seeksSeeds),
    );
  }
}

/** Undefined for a course with no pieces to plan round. */
export function plannerFor(course: Course, seeksSeeds = false): PathPlanner | undefined {
  return course.terrain && new PathPlanner(course, course.terrain, seeksSeeds);
}
