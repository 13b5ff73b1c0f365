/**
 * A flight is every try at a stage, from the first flap to the finish. Its inputs are one rising list of flap
 * ticks on its own clock, which runs on through a crash while the world's goes back.
 */

import { completed, type Slices } from '../../engine/slices.ts';
import { CRASHED, FINISHED } from '../rules/bird-state.ts';
import { PIPE_REACH, PIPE_SPACING } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { gateAhead } from '../rules/course-queries.ts';
import { canRestart, copyRun, fly, type Run, step } from '../rules/run.ts';
import { KEYFRAME_TICKS } from './flyer.ts';
import { restartPoint } from './restart.ts';

export interface Verdict {
  /** Gates passed. */
  score: number;
  /** On the flight's clock. */
  ticks: number;
  crashes: number;
  /** The gate at which each crash came. */
  crashGates: number[];
  /** By their places among the stage's pieces. */
  seeds: readonly number[];
  finished: boolean;
}

/** A try that ended in a crash. */
interface CrashedTry {
  gate: number;
  /** By the world's ticks. */
  from: number;
  to: number;
  /** How many inputs the flight had by then. */
  inputs: number;
}

function gateOf(crash: Run): number {
  return gateAhead(crash, PIPE_REACH);
}

/** Works out in slices all that a bird can meet in its next gate's time. */
function* preparingAt({ course, tick }: Run): Slices {
  for (const ahead of [1, PIPE_SPACING])
    yield* course.terrain?.sectionAt(tick + ahead).layout.preparing() ?? [];
}

export class TryLog {
  /** The flaps of the path that got through and then of the latest try, by the world's ticks. */
  readonly flaps: number[] = [];
  /** Every try before the latest. */
  readonly earlierTries: CrashedTry[] = [];
  /** Where that path sets off, and each place at which it sets off again. */
  #starts: Run[];
  /** Along that path, so that any tick of a long try is quick to reach. */
  #keyframes: Run[] = [];
  #earlierInputs: number[] = [];

  /** How far the flight's clock is ahead of the world's in the latest try. */
  #clockAhead = 0;

  /** Only a maker's trial sets off with gates already `passed`. */
  constructor(course: Course, passed = 0) {
    this.#starts = [restartPoint(course, passed)];
  }

  /** The world's tick at which the latest try sets off. */
  get takeOff(): number {
    return this.#starts[this.#starts.length - 1].tick;
  }

  get inputs(): number[] {
    return [...this.#earlierInputs, ...this.#latestInputs()];
  }

  setsOffAt(tick: number): boolean {
    return this.#starts.some((start) => start.tick === tick);
  }

  runAt(tick: number): Run {
    const start = this.#starts.findLast((each) => each.tick <= tick) ?? this.#starts[0];
    const keyframe = this.#keyframes.findLast((each) => each.tick <= tick);
    return fly(copyRun(keyframe && keyframe.tick > start.tick ? keyframe : start), this.flaps, tick);
  }

  /** Call it after each step of the latest try. */
  remember(run: Run): void {
    if (
      run.tick % KEYFRAME_TICKS === 0 &&
      run.tick > Math.max(this.takeOff, this.#keyframes.at(-1)?.tick ?? 0)
    )
      this.#keyframes.push(copyRun(run));
  }

  copy(): TryLog {
    const copy = new TryLog(this.#starts[0].course);
    Object.assign(copy, { flaps: [...this.flaps], earlierTries: [...this.earlierTries] });
    copy.#starts = this.#starts;
    copy.#keyframes = [...this.#keyframes];
    copy.#earlierInputs = [...this.#earlierInputs];
    copy.#clockAhead = this.#clockAhead;
    return copy;
  }

  /** `run` is the latest try, as far as it has come. */
  verdict(run: Run): Verdict {
    const crashGates = [
      ...this.earlierTries.map(({ gate }) => gate),
      ...(run.ending === CRASHED ? [gateOf(run)] : []),
    ];
    const { score, seeds } = run;
    const ticks = run.tick + this.#clockAhead;
    return { score, ticks, crashes: crashGates.length, crashGates, seeds, finished: run.ending === FINISHED };
  }

  /** Begins a new try at the last gate passed. */
  restartAfter(crash: Run): void {
    const { course, score, seeds, grazes, lastGrazedGate } = crash;
    const start = Object.assign(restartPoint(course, score), { seeds, grazes, lastGrazedGate });
    if (crash.followers) Object.assign(start, { followers: crash.followers - 1, lost: crash.lost + 1 });
    for (const input of this.#latestInputs()) this.#earlierInputs.push(input);
    this.earlierTries.push({
      gate: gateOf(crash),
      from: this.takeOff,
      to: crash.tick,
      inputs: this.#earlierInputs.length,
    });
    this.#clockAhead += crash.tick - start.tick;
    this.#starts = [...this.#starts.filter(({ tick }) => tick < start.tick), start];
    this.forgetFlapsFrom(start.tick);
  }

  forgetFlapsFrom(tick: number): void {
    this.flaps.length = this.#flapsBefore(tick);
    this.#keyframes = this.#keyframes.filter((keyframe) => keyframe.tick < tick);
  }

  /** Flies a new flight's inputs, as far as `ticks` on its clock, and returns the last try. It yields often. */
  *follow(inputs: readonly number[], ticks = Infinity): Generator<void, Run> {
    for (let next = 0; ; ) {
      const run = this.runAt(this.takeOff);
      // However long the bird waits, the next input sets it off.
      if (next < inputs.length) this.#clockAhead = inputs[next] - run.tick;
      while (!run.ending && run.tick + this.#clockAhead < ticks) {
        if (run.tick % PIPE_SPACING === 0) yield* preparingAt(run);
        const flap = inputs[next] <= run.tick + this.#clockAhead;
        if (flap) {
          this.flaps.push(run.tick);
          next++;
        }
        step(run, flap);
        this.remember(run);
      }
      // Every try uses up an input, so no list can go on for ever.
      if (!canRestart(run) || !(inputs[next] < ticks)) return run;
      this.restartAfter(run);
      yield;
    }
  }

  #flapsBefore(tick: number): number {
    return this.flaps.findLastIndex((flap) => flap < tick) + 1;
  }

  #latestInputs(): number[] {
    return this.flaps.slice(this.#flapsBefore(this.takeOff)).map((tick) => tick + this.#clockAhead);
  }
}

/** `judge` in slices, so that the caller can spread a long flight over frames. */
export function* judging(course: Course, inputs: readonly number[]): Generator<void, Verdict> {
  const flight = new TryLog(course);
  return flight.verdict(yield* flight.follow(inputs));
}

/** A flight is its inputs: this is the only source of its crashes and seeds. Inputs that stop short end in a crash. */
export function judge(course: Course, inputs: readonly number[]): Verdict {
  return completed(judging(course, inputs));
}

export function crashesByGate({ gates }: Course, { crashGates }: Verdict): number[] {
  const crashes: number[] = Array(gates).fill(0);
  for (const gate of crashGates) crashes[Math.min(gate, gates - 1)]++;
  return crashes;
}
