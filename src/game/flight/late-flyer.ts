import type { Events } from '../rules/bird-state.ts';
import type { Course } from '../rules/course.ts';
import { startRun } from '../rules/run.ts';
import type { Position } from './aftermath.ts';
import { Flyer } from './flyer.ts';
import { tryFrom } from './try.ts';

/** The time after a flap at which a bird is drawn level. */
const LEVEL_FLIGHT_SECONDS = 0.6;

/** A bird that sets off some ticks after the race does. It flies the same run as any other, but a little behind. */
export class LateFlyer extends Flyer {
  readonly delay: number;
  #waited = 0;

  constructor(course: Course, delay: number) {
    super([tryFrom(startRun(course), [0])]);
    this.delay = delay;
  }

  override get aboutToFlap(): boolean {
    return this.#waited === this.delay && super.aboutToFlap;
  }

  override get secondsSinceFlap(): number {
    return this.#waited < this.delay ? LEVEL_FLIGHT_SECONDS : super.secondsSinceFlap;
  }

  override position(blend: number): Position {
    const { distance, y } = super.position(blend);
    return { distance: this.run.tick ? distance : this.#waited - this.delay - 1 + blend, y };
  }

  /** A press before it has set off is not lost, but waits for that. */
  override flapAt(raceTick: number): void {
    super.flapAt(Math.max(1, raceTick - this.delay));
  }

  override step(): Events {
    if (this.#waited === this.delay) return super.step();
    this.#waited++;
    return 0;
  }
}
