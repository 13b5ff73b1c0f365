/** The computer birds. Their flaps follow from the course's name, and they never affect the player's run. */

import { lerp, progress, wrap } from '../../engine/math.ts';
import { createRandom, type Random, randomAt } from '../../engine/random.ts';
import { SETTLING_TICKS } from '../flight/aftermath.ts';
import { type Flyer, flyerAtStart } from '../flight/flyer.ts';
import type { Course } from '../rules/course.ts';
import { fly, type Run, startRun } from '../rules/run.ts';
import { nextFlap } from './pilot.ts';

export const WIND_UPS = 30;
/** Timing errors rise by equal ratios from an expert's 18 ms to a first-timer's 110 ms. */
const SMALLEST_ERROR_MS = 18;
const ERROR_RATIO = 1.0644;

/**
 * Most crash at the same few pipes on nearly the same tick. So each is shown some ticks ahead of the race, and drops back
 * as its crash nears, to bonk in view and on its own. The longest fliers keep the player company, just behind.
 */
const BONKS_AHEAD = [25, 195];
const FURTHEST_AHEAD = 420;
const DROPS_BACK = 0.45;
const COMPANIONS = [-76, -44];
/** A crash that is further off than this leaves a bird furthest ahead. */
const FORESIGHT = 1000;
const TAKE_OFF_TICKS = 300;
const GOLDEN = 0.618;

/** One bird, whose flaps are worked out only as far as anyone has asked. */
export class WindUp {
  readonly flyer: Flyer;
  /** The ticks by which it is shown ahead of the race as it waits, and as it crashes. */
  leads = { waiting: 0, crashing: 0 };
  #plan: Run;
  #errorMs: number;
  #random: Random;

  constructor(course: Course, errorMs: number, random: Random) {
    this.flyer = flyerAtStart(course, [0]);
    this.#plan = fly(startRun(course), [0], 1);
    this.#errorMs = errorMs;
    this.#random = random;
  }

  /** A crash on the very tick is a tie, so it does not count. */
  isDownBefore(tick: number): boolean {
    const plan = this.#plan;
    while (!plan.ending && plan.tick < tick) {
      const flap = nextFlap(plan, this.#errorMs, this.#random);
      this.flyer.flapAt(flap);
      fly(plan, [flap], flap + 1);
    }
    return !!plan.ending && plan.tick < tick;
  }

  /** Once it has been planned that far. */
  get crash(): Run | undefined {
    return this.#plan.ending ? this.#plan : undefined;
  }

  /** The tick of its crash, or of the furthest that is foreseen from a tick. */
  crashNear(tick: number): number {
    return this.isDownBefore(tick + FORESIGHT) ? this.#plan.tick : tick + FORESIGHT;
  }

  /** The tick of its flight that is shown at a tick of the race. */
  tickShownAt(tick: number): number {
    const { waiting, crashing } = this.leads;
    const ticksLeft = crashing > 0 ? Math.max(0, this.crashNear(tick) - crashing - tick) : 0;
    const flying = Math.min(FURTHEST_AHEAD, crashing + DROPS_BACK * ticksLeft);
    return tick + lerp(waiting, flying, progress(tick, 0, TAKE_OFF_TICKS));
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

/** The longest fliers first. */
export function windUpsOn(course: Course): WindUp[] {
  let errorMs = SMALLEST_ERROR_MS / ERROR_RATIO;
  const windUps = Array.from({ length: WIND_UPS }, (_, index) => {
    errorMs *= ERROR_RATIO;
    // Negative places in the course's sequence, which no gate draws from.
    return new WindUp(course, errorMs, createRandom(randomAt(course.seed, -2 - index) * 0x1_0000_0000));
  });
  // Steps of the golden ratio keep any few that crash together far apart.
  for (const [place, windUp] of windUps.sort((a, b) => b.crashNear(0) - a.crashNear(0)).entries()) {
    const crashing = COMPANIONS[place] ?? lerp(BONKS_AHEAD[0], BONKS_AHEAD[1], wrap(place * GOLDEN, 1));
    windUp.leads = { waiting: lerp(180, -82, place / WIND_UPS), crashing };
  }
  return windUps;
}
