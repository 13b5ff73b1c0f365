/** A flight is one try or more. Each crash that does not end it begins another, at the last gate passed. */

import { CRASHED, FINISHED } from '../rules/bird-state.ts';
import { PIPE_REACH, TICKS_PER_SECOND } from '../rules/constants.ts';
import { nextGate } from '../rules/gates.ts';
import { restartPoint } from '../rules/restart-point.ts';
import { copyRun, fly, type Run } from '../rules/run.ts';

const KEYFRAME_TICKS = 10 * TICKS_PER_SECOND;

export interface Try {
  /** Where it sets off, and then the run every ten seconds, so that any tick of an hour is quick to reach. */
  keyframes: Run[];
  /** By the world's ticks. */
  flaps: number[];
  /** The flight's clock runs on through a crash while the world's goes back, so it gets this far ahead. */
  clockAhead: number;
  /** The crash of the try before. */
  after?: Run;
}

/** The numbers of a flight. They all follow from its inputs. */
export interface Figures {
  /** Gates passed. */
  score: number;
  /** On the flight's clock. */
  ticks: number;
  crashes: number;
  /** The gate at which each crash came. */
  crashGates: number[];
  /** By their places among the course's pieces. */
  seeds: readonly number[];
  finished: boolean;
}

export function tryFrom(start: Run, flaps: number[] = []): Try {
  return { keyframes: [start], flaps, clockAhead: 0 };
}

export function tryAfter({ clockAhead }: Try, crash: Run): Try {
  const { course, score, seeds, crates, grazes, lastGrazedGate, followers, lost } = crash;
  const start = Object.assign(restartPoint(course, score), { seeds, crates, grazes, lastGrazedGate });
  if (followers) Object.assign(start, { followers: followers - 1, lost: lost + 1 });
  return { ...tryFrom(start), clockAhead: clockAhead + crash.tick - start.tick, after: crash };
}

export function takeOffOf({ keyframes }: Try): number {
  return keyframes[0].tick;
}

/** A copy as far as a tick, which is free to go another way from there. */
export function cutAt(whole: Try, end: number): Try {
  return {
    ...whole,
    keyframes: whole.keyframes.filter(({ tick }, index) => !index || tick <= end),
    flaps: whole.flaps.filter((tick) => tick < end),
  };
}

function nextKeyframe(flown: Try): number {
  return takeOffOf(flown) + flown.keyframes.length * KEYFRAME_TICKS;
}

/** Call it after each step. */
export function remember(flown: Try, run: Run): void {
  if (run.tick === nextKeyframe(flown)) flown.keyframes.push(copyRun(run));
}

/** The run as it stood, or will stand, at a tick. */
export function runAt(flown: Try, tick: number): Run {
  const { keyframes, flaps } = flown;
  const run = copyRun(keyframes.findLast((each) => each.tick <= tick) ?? keyframes[0]);
  // Past the last flap, a player may yet add one, so nothing is kept from there.
  while (!run.ending && nextKeyframe(flown) <= Math.min(tick, flaps.at(-1) ?? 0))
    remember(flown, fly(run, flaps, nextKeyframe(flown)));
  return fly(run, flaps, tick);
}

/** What to store and to share: one rising list of flap ticks, on the flight's clock. */
export function inputsOf(tries: readonly Try[]): number[] {
  return tries.flatMap(({ flaps, clockAhead }) => flaps.map((tick) => tick + clockAhead));
}

/** `run` is the last try, as far as it has come. */
export function figuresOf(tries: readonly Try[], run: Run): Figures {
  const { score, seeds, ending, tick } = run;
  const crashes = [...tries.flatMap(({ after }) => after ?? []), ...(ending === CRASHED ? [run] : [])];
  return {
    score,
    ticks: tick + tries[tries.length - 1].clockAhead,
    crashes: crashes.length,
    crashGates: crashes.map(({ distance }) => Math.max(0, nextGate(distance - PIPE_REACH))),
    seeds,
    finished: ending === FINISHED,
  };
}
