import { lerp, progress } from '../engine/math.ts';
import type { Course } from './course.ts';
import { BIRD_RADIUS, GROUND_Y, TICKS_PER_SECOND } from './rules.ts';
import { CRASHED, copyRun, type Events, fallFaster, fly, type Run, startRun, step } from './run.ts';

const KEYFRAME_TICKS = 10 * TICKS_PER_SECOND;
const RESTING_Y = GROUND_Y - BIRD_RADIUS;
const KNOCK_UP = -110;
const KNOCK_BACK = 0.4;
const SETTLING_TICKS = 3 * TICKS_PER_SECOND;
const TICKS_TO_LEAVE_PIPE = 40;

/**
 * A run and its flap ticks. A ghost has them all from the start; a player adds them as they come.
 * After the run's end the bird drops, or glides down past a finish line, which decides nothing.
 */
export class Flyer {
  run: Run;
  readonly flaps: number[];
  #nextFlap = 0;
  #keyframes: Run[];
  #now = { distance: 0, y: 0 };
  #before = { distance: 0, y: 0 };
  #dropVelocity = KNOCK_UP;
  #ticksSinceEnd = 0;

  constructor(course: Course, flaps: number[] = []) {
    this.run = startRun(course);
    this.flaps = flaps;
    this.#keyframes = [copyRun(this.run)];
    this.seek(0);
  }

  /** A press is waiting for its tick. */
  get aboutToFlap(): boolean {
    return this.#nextFlap < this.flaps.length;
  }

  get landed(): boolean {
    return this.run.ending === CRASHED && this.#before.y >= RESTING_Y && this.#now.y >= RESTING_Y;
  }

  /** The run is over and the bird has stopped moving. */
  get settled(): boolean {
    return this.landed || this.#ticksSinceEnd >= SETTLING_TICKS;
  }

  get secondsSinceFlap(): number {
    return (this.run.tick + this.#ticksSinceEnd - this.run.lastFlap) / TICKS_PER_SECOND;
  }

  /** Where to draw the bird, between the last two ticks. */
  position(blend: number): { distance: number; y: number } {
    const before = this.#before;
    return {
      distance: lerp(before.distance, this.#now.distance, blend),
      y: lerp(before.y, this.#now.y, blend),
    };
  }

  flapAt(tick: number): void {
    if (!this.run.ending && tick > (this.flaps.at(-1) ?? -1)) this.flaps.push(tick);
  }

  step(): Events {
    const { run } = this;
    Object.assign(this.#before, this.#now);
    if (run.ending) {
      this.#coast();
      return 0;
    }
    const flap = this.flaps[this.#nextFlap] === run.tick;
    if (flap) this.#nextFlap++;
    const events = step(run, flap);
    if (run.ending) this.flaps.length = this.#nextFlap;
    if (run.tick === this.#keyframes.length * KEYFRAME_TICKS) this.#keyframes.push(copyRun(run));
    this.#now.distance = run.distance;
    this.#now.y = Math.min(run.y, RESTING_Y);
    return events;
  }

  /** The run as it stood, or will stand, at a tick. Keyframes make any tick of an hour quick to reach. */
  runAt(tick: number): Run {
    const keyframes = this.#keyframes;
    const wanted = Math.floor(Math.max(0, tick) / KEYFRAME_TICKS);
    for (let last = keyframes[keyframes.length - 1]; keyframes.length <= wanted && !last.ending; ) {
      last = fly(copyRun(last), this.flaps, keyframes.length * KEYFRAME_TICKS);
      keyframes.push(last);
    }
    return fly(copyRun(keyframes[Math.min(wanted, keyframes.length - 1)]), this.flaps, tick);
  }

  seek(tick: number): void {
    const run = this.runAt(tick);
    this.run = run;
    this.#nextFlap = this.flaps.findLastIndex((flap) => flap < run.tick) + 1;
    this.#now = { distance: run.distance, y: Math.min(run.y, RESTING_Y) };
    this.#dropVelocity = KNOCK_UP;
    this.#ticksSinceEnd = 0;
    const ticksOver = Math.min(tick - run.tick, SETTLING_TICKS);
    while (this.#ticksSinceEnd < ticksOver) this.#coast();
    this.#before = { ...this.#now };
  }

  /** The same flight as far as a tick, and free to go another way from there. */
  copyUpTo(end: number): Flyer {
    const copy = new Flyer(
      this.run.course,
      this.flaps.filter((tick) => tick < end),
    );
    copy.#keyframes = this.#keyframes.filter(({ tick }) => tick <= end);
    copy.seek(end);
    return copy;
  }

  #coast(): void {
    const now = this.#now;
    this.#ticksSinceEnd++;
    if (this.run.ending !== CRASHED) {
      now.distance += Math.max(0, 1 - this.#ticksSinceEnd / (2 * TICKS_PER_SECOND));
      now.y = lerp(
        now.y,
        RESTING_Y,
        0.025 * progress(this.#ticksSinceEnd, TICKS_TO_LEAVE_PIPE, TICKS_PER_SECOND),
      );
    } else if (now.y < RESTING_Y || this.#dropVelocity < 0) {
      this.#dropVelocity = fallFaster(this.#dropVelocity);
      now.y = Math.min(RESTING_Y, now.y + this.#dropVelocity / TICKS_PER_SECOND);
      now.distance -= KNOCK_BACK;
    }
  }
}
