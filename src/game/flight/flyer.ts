import { lerp } from '../../engine/math.ts';
import type { Events } from '../rules/bird-state.ts';
import { CRASHED } from '../rules/bird-state.ts';
import { BIRD_START_Y, TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { copyRun, fly, type Run, startRun, step } from '../rules/run.ts';
import { Aftermath, type Position, RESTING_Y, SETTLING_TICKS } from './aftermath.ts';

export const KEYFRAME_TICKS: number = 10 * TICKS_PER_SECOND;

/** One try of a flight, by the world's ticks, for a replay to show. */
export interface Take {
  from: number;
  to: number;
  /** A bird of the replay's own. */
  flyer(): Flyer;
}

/** A run and its flap ticks. A ghost has them all from the start; a player adds them as they come. */
export class Flyer {
  run: Run;
  readonly flaps: number[];
  /** Where this flight took over from the one that it is a copy of. */
  firstTick = 0;
  #nextFlap = 0;
  #keyframes: Run[];
  #now = { distance: 0, y: BIRD_START_Y };
  #before = { ...this.#now };
  #aftermath = new Aftermath();

  constructor(course: Course, flaps: number[] = []) {
    this.run = startRun(course);
    this.flaps = flaps;
    this.#keyframes = [copyRun(this.run)];
  }

  /** What to store and to share. */
  get inputs(): number[] {
    return this.flaps;
  }

  /** A press is waiting for its tick. */
  get aboutToFlap(): boolean {
    return this.#nextFlap < this.flaps.length;
  }

  /** The run is over and the bird has stopped moving. */
  get landed(): boolean {
    return this.#aftermath.landed;
  }

  get ticksOver(): number {
    return this.#aftermath.ticks;
  }

  get secondsSinceFlap(): number {
    return (this.run.tick + this.#aftermath.ticks - this.run.lastFlap) / TICKS_PER_SECOND;
  }

  /** Where to draw the bird, between the last two ticks. */
  position(blend: number): Position {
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
    this.#aftermath = new Aftermath();
    const ticksOver = Math.min(tick - run.tick, SETTLING_TICKS);
    while (this.#aftermath.ticks < ticksOver) this.#coast();
    this.#before = { ...this.#now };
  }

  /** Where a crash allows it, waits at the last gate passed. Returns the tick to which the race must `seek`. */
  waitAtLastGate(): number {
    return this.run.tick;
  }

  /** A second bird on the same flight, for a replay to move about. */
  copy(): Flyer {
    const copy = new Flyer(this.run.course, [...this.flaps]);
    copy.#keyframes = [...this.#keyframes];
    return copy;
  }

  /** Of a flight that is over. */
  takes(): Take[] {
    return [{ from: 0, to: this.run.tick, flyer: () => this.copy() }];
  }

  /** The same flight as far as a tick, and free to go another way from there. */
  copyUpTo(end: number): Flyer {
    const copy = new Flyer(
      this.run.course,
      this.flaps.filter((tick) => tick < end),
    );
    copy.#keyframes = this.#keyframes.filter(({ tick }) => tick <= end);
    copy.firstTick = end;
    copy.seek(end);
    return copy;
  }

  #coast(): void {
    if (this.run.ending === CRASHED) this.#aftermath.tumble(this.#now);
    else this.#aftermath.glide(this.#now);
  }
}
