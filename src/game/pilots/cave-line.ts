/** Plans a bat's way through a cave: which side to run on, and when to swap with the most time to spare. */

import { clamp } from '../../engine/math.ts';
import type { Slices } from '../../engine/slices.ts';
import { CRASHED } from '../rules/bird-state.ts';
import { BIRD_RADIUS } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { AIM_PAST_MIDDLE } from '../rules/course-queries.ts';
import { BAT } from '../rules/forms.ts';
import { gateDistance, nextGate } from '../rules/gates.ts';
import { type Run, startRun, step } from '../rules/run.ts';
import type { Layout } from '../stages/layout.ts';
import type { FormStretch } from '../stages/pieces/kind.ts';

/** In ticks, between the moments at which a swap is tried. */
const STRIDE = 4;
/** In strides each way: a swap with this much to spare is in no danger. */
const ROOMY = 6;
/** In ticks: the line tells of no swap that is further off. */
const NOTICE = 130;
const COSTS = { crash: 10_000, swap: 1, haste: 2, seed: -200, offTheExit: 0.01 };

/** From rest on one side: running on for a stride, or swapping and coming to rest. */
interface Move {
  cost: number;
  /** The stride at which it ends. */
  to: number;
}

function restingY(layout: Layout, tick: number, direction: number): number {
  return layout.roomAt(tick, tick)[Number(direction > 0)] - direction * BIRD_RADIUS;
}

function restingAt(course: Course, layout: Layout, tick: number, direction: number): Run {
  const y = restingY(layout, tick, direction);
  const velocity = direction * BAT.fastest;
  const score = nextGate(tick + 1);
  return Object.assign(startRun(course), { tick, distance: tick, score, form: BAT, direction, y, velocity });
}

/**
 * A line that a bat is past, along its pull, just when it should swap. Until then the line lies in the rock, a pixel
 * deeper for each tick still to wait. So pilots and the guide tone follow it as they follow a bird's.
 */
export function* findingCaveLine(
  course: Course,
  layout: Layout,
  { gate, gates }: FormStretch,
  seeksSeeds: boolean,
): Slices<(tick: number) => number> {
  const [from, to] = [gateDistance(gate) + 1, Math.min(gateDistance(gate + gates), layout.finish)];
  const strides = Math.ceil((to - from) / STRIDE);
  const tickOf = (stride: number): number => from + stride * STRIDE;

  function tried(stride: number, direction: number, swaps: boolean): Move {
    const run = restingAt(course, layout, tickOf(stride), direction);
    step(run, swaps);
    while (!run.ending && run.tick < to && ((swaps && !run.isResting) || (run.tick - from) % STRIDE))
      step(run, false);
    // A seed is in reach for several strides of a run, and each is paid its share.
    const seeds = seeksSeeds ? run.seeds.length / (swaps ? 1 : 10) : 0;
    return {
      cost: run.ending === CRASHED ? COSTS.crash : COSTS.seed * seeds,
      to: Math.ceil((run.tick - from) / STRIDE),
    };
  }

  const exitY = layout.gapY(gate + gates + 1, to);
  const sides = [1, -1].map((direction) => ({
    direction,
    swaps: [] as Move[],
    takesSwap: [] as boolean[],
    toExit: Array<number>(strides + 1).fill(
      COSTS.offTheExit * Math.abs(restingY(layout, to, direction) - exitY),
    ),
  }));
  for (let stride = 0; stride < strides; stride++) {
    for (const { direction, swaps } of sides) swaps.push(tried(stride, direction, true));
    yield;
  }
  for (let stride = strides - 1; stride >= 0; stride--) {
    for (const [index, { direction, swaps, takesSwap, toExit }] of sides.entries()) {
      const [runOn, swap] = [tried(stride, direction, false), swaps[stride]];
      let spare = 0;
      while (spare < ROOMY && [-1, 1].every((way) => !(swaps[stride + way * (spare + 1)]?.cost > swap.cost)))
        spare++;
      const haste = COSTS.haste * (ROOMY - spare) * (ROOMY - spare);
      const swapping = COSTS.swap + haste + swap.cost + sides[1 - index].toExit[swap.to];
      const running = runOn.cost + toExit[stride + 1];
      takesSwap[stride] = swapping < running;
      toExit[stride] = Math.min(swapping, running);
    }
    yield;
  }

  const swapTicks: number[] = [];
  for (let stride = 0; stride < strides; ) {
    const { swaps, takesSwap } = sides[swapTicks.length % 2];
    if (takesSwap[stride]) swapTicks.push(tickOf(stride));
    stride = takesSwap[stride] ? swaps[stride].to : stride + 1;
  }
  return (tick) => {
    const made = swapTicks.findLastIndex((swap) => swap < tick) + 1;
    const { direction } = sides[made % 2];
    const wait = Math.min(NOTICE, (swapTicks[made] ?? Infinity) - tick);
    return restingY(layout, clamp(tick, from, to), direction) + direction * (wait - AIM_PAST_MIDDLE);
  };
}
