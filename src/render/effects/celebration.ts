import type { Context } from '../../canvas/cached-canvas.ts';
import type { View } from '../../canvas/display.ts';
import type { GlowSprites } from '../../canvas/glow.ts';
import { Fireworks } from '../../engine/fireworks.ts';
import { between, type Random } from '../../engine/random.ts';
import { Timers } from '../../engine/timers.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { ART_PIXEL } from '../view.ts';
import type { Effect } from './effect.ts';

/** Fewer than three bursts a second, and all over within five seconds. */
const VOLLEY_PERIOD = 0.4;
const VOLLEY_SECONDS = 2.5;

export class Celebration implements Effect {
  #fireworks: Fireworks;
  #timers = new Timers();
  #glow: GlowSprites;
  #random: Random;
  readonly bodies;

  constructor(glow: GlowSprites, random: Random) {
    this.#glow = glow;
    this.#random = random;
    this.#fireworks = new Fireworks(600, { sparks: 100, speed: 240, kinds: [0, 2, 3, 4, 5] }, random);
    this.bodies = [this.#fireworks.rockets, this.#fireworks.sparks];
  }

  get hasMore(): boolean {
    return this.#timers.busy;
  }

  start({ left, width }: View): void {
    let side = 0;
    const launch = (): void => {
      // Left and right by turns, and low, since the results lift the top of the sky out of view.
      const x = left + width * (between(this.#random, 0.1, 0.35) + 0.55 * (side++ % 2));
      this.#fireworks.launch({ x, y: GROUND_Y }, { x, y: GROUND_Y - between(this.#random, 130, 230) });
    };
    launch();
    this.#timers.after(VOLLEY_SECONDS, this.#timers.every(VOLLEY_PERIOD, launch));
  }

  update(seconds: number): void {
    this.#timers.advance(seconds);
    this.#fireworks.update(seconds, 70, 2.4);
  }

  draw(context: Context): void {
    for (const particles of this.bodies) this.#glow.draw(context, particles, ART_PIXEL);
  }

  clear(): void {
    this.#timers.clear();
    this.#fireworks.clear();
  }
}
