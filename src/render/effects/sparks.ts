import type { Context } from '../../canvas/cached-canvas.ts';
import type { GlowSprites } from '../../canvas/glow.ts';
import { attract } from '../../engine/attractor.ts';
import type { Point } from '../../engine/math.ts';
import { type Emitter, Particles } from '../../engine/particles.ts';
import type { Random } from '../../engine/random.ts';
import { ART_PIXEL } from '../view.ts';
import { type Effect, scroll } from './effect.ts';

/** Thrown back and up, away from the next gap. */
const POINT: Emitter = {
  count: 10,
  speed: [120, 300],
  life: [2, 2],
  kinds: [0, 0, 1],
  direction: [3.2, 4.6],
};
const GRAZE: Emitter = { count: 12, speed: [30, 150], life: [0.2, 0.45], kinds: [1, 4] };
const CHEER: Emitter = {
  count: 40,
  speed: [120, 330],
  life: [0.5, 0.9],
  kinds: [0, 1, 2, 4],
  direction: [4.2, 4.9],
};
const PULL = 4200;
const DRAG = 5;
const ARRIVED = 22;

/** Sparks that fly from a gate to the score, those struck off a grazed lip, and a fountain at a friend's flag. */
export class SparkShowers implements Effect {
  #homing = new Particles(64);
  #struck = new Particles(96);
  readonly bodies = [this.#homing, this.#struck];
  #glow: GlowSprites;
  #random: Random;
  #target: Point = { x: 0, y: 0 };

  constructor(glow: GlowSprites, random: Random) {
    this.#glow = glow;
    this.#random = random;
  }

  flyToScore(from: Point, to: Point): void {
    this.#target = to;
    this.#homing.emit(POINT, from, this.#random);
  }

  strike(at: Point): void {
    this.#struck.emit(GRAZE, at, this.#random);
  }

  cheer(from: Point): void {
    this.#struck.emit(CHEER, from, this.#random);
  }

  update(seconds: number, scrolled: number): void {
    const homing = this.#homing;
    const { x, y } = this.#target;
    attract(homing, { x, y, strength: PULL, core: 8 }, seconds);
    homing.update(seconds, 0, DRAG);
    for (let i = homing.count - 1; i >= 0; i--) if (homing.y[i] < y + ARRIVED) homing.remove(i);
    scroll(this.#struck, scrolled);
    this.#struck.update(seconds, 300, 2);
  }

  draw(context: Context): void {
    for (const particles of this.bodies) this.#glow.draw(context, particles, ART_PIXEL);
  }

  clear(): void {
    for (const particles of this.bodies) particles.count = 0;
  }
}
