import type { Context } from '../../../canvas/cached-canvas.ts';
import type { Bodies } from '../../../engine/bodies.ts';
import type { Box } from '../../../engine/collisions.ts';
import { clamp, type Point } from '../../../engine/math.ts';
import type { Random } from '../../../engine/random.ts';
import type { Sheet } from '../../../render/art.ts';
import type { Words } from '../../../ui/words/words.ts';
import type { Knob } from '../knobs.ts';

/** A finger, the mouse or the keyboard's cursor. */
export interface Hand extends Point {
  down: boolean;
}

export interface Table {
  /** From (0, 0), in the canvas's pixels. */
  box: Box;
  hand: Hand;
  sheet: Sheet;
  random: Random;
}

export interface Running {
  /** Live objects. */
  count(): number;
  press?(): void;
  /** `seconds` is game time, 0 while paused. */
  update(seconds: number): void;
  draw(context: Context): void;
}

/** A toy's knobs outlive its runs, so a resize keeps them. */
export interface Toy {
  hint: string;
  knobs: Knob[];
  start(table: Table): Running;
}

export type ToyWords = Words['playground'];

export const NIGHT = '#1b1633';
const FASTEST_THROW = 2500;
const REACH = 24;

/** Holds one body in the hand, and lets it go at the hand's speed. */
export class Grip {
  #bodies: Bodies;
  #hand: Hand;
  #held = -1;

  constructor(bodies: Bodies, hand: Hand) {
    this.#bodies = bodies;
    this.#hand = hand;
  }

  /** Takes the nearest body that can move, and returns whether there was one. */
  take(reach: number = REACH): boolean {
    const nearest = this.#bodies.nearest(this.#hand.x, this.#hand.y, reach);
    this.#held = this.#bodies.inverseMass[nearest] > 0 ? nearest : -1;
    return this.#held >= 0;
  }

  /** Steers by velocity rather than by position, so a held body still collides and can be thrown. */
  pull(): void {
    const { x, y, vx, vy } = this.#bodies;
    const held = this.#held;
    if (!this.#hand.down) this.#held = -1;
    if (this.#held < 0) return;
    vx[held] = clamp((this.#hand.x - x[held]) * 25, -FASTEST_THROW, FASTEST_THROW);
    vy[held] = clamp((this.#hand.y - y[held]) * 25, -FASTEST_THROW, FASTEST_THROW);
  }
}
