/** The computer birds. Their flaps follow from the course's name, and they never affect the player's run. */

import { createRandom, type Random, randomAt } from '../../engine/random.ts';
import { SETTLING_TICKS } from '../flight/aftermath.ts';
import { Flyer } from '../flight/flyer.ts';
import type { Course } from '../rules/course.ts';
import { fly, type Run, startRun } from '../rules/run.ts';
import { nextFlap } from './pilot.ts';

export const WIND_UPS = 30;
/** Timing errors rise by equal ratios from an expert's 18 ms to a first-timer's 110 ms. */
const SMALLEST_ERROR_MS = 18;
const ERROR_RATIO = 1.0644;

/** One bird, whose flaps are worked out only as far as anyone has asked. */
export class WindUp {
  readonly flyer: Flyer;
  #plan: Run;
  #errorMs: number;
  #random: Random;

  constructor(course: Course, errorMs: number, random: Random) {
    this.flyer = new Flyer(course, [0]);
    this.#plan = fly(startRun(course), [0], 1);
    this.#errorMs = errorMs;
    this.#random = random;
  }

  /** A crash on the very tick is a tie, so it does not count. */
  isDownBefore(tick: number): boolean {
    const plan = this.#plan;
    while (!plan.ending && plan.tick < tick) {
      const flap = nextFlap(plan, this.#errorMs, this.#random);
      this.flyer.flaps.push(flap);
      fly(plan, [flap], flap + 1);
    }
    return !!plan.ending && plan.tick < tick;
  }

  /** Brings `flyer` to a tick, earlier or later. */
  moveTo(tick: number): void {
    const { flyer } = this;
    const ahead = tick - flyer.run.tick - flyer.ticksOver;
    if (this.isDownBefore(tick - SETTLING_TICKS) && flyer.landed) return;
    this.isDownBefore(tick);
    if (ahead < 0 || ahead > SETTLING_TICKS) flyer.seek(tick);
    else for (let i = 0; i < ahead; i++) flyer.step();
  }
}

/** The steadiest first. */
export function windUpsOn(course: Course): WindUp[] {
  let errorMs = SMALLEST_ERROR_MS / ERROR_RATIO;
  return Array.from({ length: WIND_UPS }, (_, index) => {
    errorMs *= ERROR_RATIO;
    // Negative places in the course's sequence, which no gate draws from.
    return new WindUp(course, errorMs, createRandom(randomAt(course.seed, -2 - index) * 0x1_0000_0000));
  });
}
