import { inOutQuad } from './easing.ts';
import { clamp, lerp, progress } from './math.ts';

/** Durations are real seconds; `seconds` includes both eases. */
export interface SlowMotion {
  scale: number;
  seconds: number;
  easeIn: number;
  easeOut: number;
}

/** The time scale that a slow motion has reached at an age: 1 before and after it. */
export function scaleAt({ scale, seconds, easeIn, easeOut }: SlowMotion, age: number): number {
  return lerp(1, scale, inOutQuad(Math.min(progress(age, 0, easeIn), progress(seconds - age, 0, easeOut))));
}

/** Turns real time into game time, which can be scaled, slowed or held for a while, and paused. */
export class Clock {
  /** Game seconds so far. */
  time = 0;
  scale = 1;
  paused = false;
  #slowMotions: (SlowMotion & { age: number })[] = [];
  /** The game seconds that are still to be spent standing still. */
  #held = 0;

  /** Game seconds per real second. It is derived, so no overlap or pause can leave it wrong. */
  get rate(): number {
    let slowest = 1;
    for (const slowMotion of this.#slowMotions)
      slowest = Math.min(slowest, scaleAt(slowMotion, slowMotion.age));
    return this.paused ? 0 : this.scale * slowest;
  }

  slowDown(slowMotion: SlowMotion): void {
    this.#slowMotions.push({ ...slowMotion, age: 0 });
  }

  /** Stops for what would have been so many game seconds. It loses exactly that time at any frame rate. */
  hold(seconds: number): void {
    this.#held += seconds;
  }

  /** The game time `realSeconds` from now, if the rate holds. */
  timeIn(realSeconds: number): number {
    const due = realSeconds * this.rate;
    return this.time + due - clamp(due, 0, this.#held);
  }

  /** Returns the game seconds that passed. */
  advance(realSeconds: number): number {
    if (this.paused) return 0;
    if (this.#slowMotions.length) {
      for (const slowMotion of this.#slowMotions) slowMotion.age += realSeconds;
      this.#slowMotions = this.#slowMotions.filter(({ age, seconds }) => age < seconds);
    }
    const due = realSeconds * this.rate;
    const spent = Math.min(due, this.#held);
    this.#held -= spent;
    this.time += due - spent;
    return due - spent;
  }

  /** Back to a plain pace. Time itself never goes back. */
  resetPace(): void {
    this.scale = 1;
    this.paused = false;
    this.#slowMotions = [];
    this.#held = 0;
  }
}
