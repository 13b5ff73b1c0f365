/** A simulated player: it knows when to flap, and misses each moment by a little, as people do. */

import type { Random } from '../../engine/random.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import { isPastGap } from '../rules/course-queries.ts';
import { copyRun, fly, type Run, step } from '../rules/run.ts';
import { timeScaleAt } from '../rules/timing.ts';

/** It turns to the next gap this far past a pipe's middle. */
export const AIM_ON_AFTER = 30;
const SHORTEST_FLAP_GAP = 0.15 * TICKS_PER_SECOND;

/** An approximately normal number with a standard deviation of 1. It uses only addition, which every browser does alike. */
function bell(random: Random): number {
  let sum = -6;
  for (let i = 0; i < 12; i++) sum += random();
  return sum;
}

/** Whether a bird has come to the height at which its pilot presses. */
export type Aim = (run: Run) => boolean;

/** Aims at each gap's middle, and knows nothing of pieces. */
export const aimAtGaps: Aim = (run) => isPastGap(run, AIM_ON_AFTER);

/** The tick of a run's next flap. `errorMs` is the timing's standard deviation. */
export function nextFlap(run: Run, errorMs: number, random: Random, isDue: Aim = aimAtGaps): number {
  const glide = copyRun(run);
  const earliest = Math.max(run.tick, run.lastFlap + SHORTEST_FLAP_GAP);
  while (!glide.ending && (glide.tick < earliest || !isDue(glide))) step(glide, false);
  const missMs = bell(random) * errorMs * timeScaleAt(run.course, glide.tick);
  return Math.max(earliest, glide.tick + Math.round((missMs * TICKS_PER_SECOND) / 1000));
}

/** Flies a run on as this player would, to its end or until `untilTick` is next. */
export function flyAsPilot(
  run: Run,
  errorMs: number,
  random: Random,
  untilTick = Infinity,
  isDue: Aim = aimAtGaps,
): Run {
  while (!run.ending && run.tick < untilTick) {
    const flap = nextFlap(run, errorMs, random, isDue);
    fly(run, [flap], Math.min(flap + 1, untilTick));
  }
  return run;
}
