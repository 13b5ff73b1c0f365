import { lerp } from '../../engine/math.ts';
import type { Events } from '../rules/bird-state.ts';
import { CRASHED } from '../rules/bird-state.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { canRestart, type Run, startRun, step } from '../rules/run.ts';
import { Aftermath, type Position, RESTING_Y, SETTLING_TICKS } from './aftermath.ts';
import {
  type Figures,
  figuresOf,
  inputsOf,
  remember,
  runAt,
  type Try,
  takeOffOf,
  tryAfter,
  tryFrom,
} from './try.ts';

/**
 * One bird on its flight. A ghost has every try from the start, and flies the path that got through. A player adds flaps
 * and tries as they come.
 */
export class Flyer {
  run!: Run;
  #tries: readonly Try[];
  #index = 0;
  #nextFlap = 0;
  #now!: Position;
  #before!: Position;
  #aftermath!: Aftermath;

  constructor(tries: readonly Try[], tick = 0) {
    this.#tries = tries;
    this.seek(tick);
  }

  get tries(): readonly Try[] {
    return this.#tries;
  }

  /** Of the try that it is on, by the world's ticks. */
  get flaps(): readonly number[] {
    return this.#try.flaps;
  }

  /** The tick at which that try sets off. */
  get takeOff(): number {
    return takeOffOf(this.#try);
  }

  get inputs(): number[] {
    return inputsOf(this.#tries);
  }

  /** How a player's flight stands now. For a ghost's, `judge` its inputs. */
  get figures(): Figures {
    return figuresOf(this.#tries, this.run);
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

  get #try(): Try {
    return this.#tries[this.#index];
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
    if (!this.run.ending && tick > (this.flaps.at(-1) ?? -1)) this.#try.flaps.push(tick);
  }

  step(): Events {
    const { run } = this;
    Object.assign(this.#before, this.#now);
    if (run.ending) {
      this.#coast();
      return 0;
    }
    // Inputs cannot describe a try that begins without a flap.
    if (!this.flaps.length) this.flapAt(run.tick);
    const flap = this.flaps[this.#nextFlap] === run.tick;
    if (flap) this.#nextFlap++;
    const events = step(run, flap);
    if (run.ending) this.#try.flaps.length = this.#nextFlap;
    remember(this.#try, run);
    this.#now.distance = run.distance;
    this.#now.y = Math.min(run.y, RESTING_Y);
    const next = this.#tries.at(this.#index + 1);
    if (next && takeOffOf(next) <= run.tick) this.seek(run.tick);
    return events;
  }

  /** The run as it stood, or will stand, at a tick of the path that got through. */
  runAt(tick: number): Run {
    return runAt(this.#tries[this.#indexAt(tick)], tick);
  }

  seek(tick: number): void {
    const run = this.runAt(tick);
    this.run = run;
    this.#index = this.#indexAt(tick);
    this.#nextFlap = this.flaps.findLastIndex((flap) => flap < run.tick) + 1;
    this.#now = { distance: run.distance, y: Math.min(run.y, RESTING_Y) };
    this.#aftermath = new Aftermath();
    const ticksOver = Math.min(tick - run.tick, SETTLING_TICKS);
    while (this.#aftermath.ticks < ticksOver) this.#coast();
    this.#before = { ...this.#now };
  }

  /** Where a crash allows it, waits at the last gate passed. Returns the tick to which the race must `seek`. */
  waitAtLastGate(): number {
    if (canRestart(this.run)) {
      const next = tryAfter(this.#try, this.run);
      this.#tries = [...this.#tries, next];
      this.seek(takeOffOf(next));
    }
    return this.run.tick;
  }

  /** Ends the flight where its inputs end: the bird falls, or stays in the crash that it was waiting after. */
  giveUp(): void {
    if (!this.flaps.length && this.#tries.length > 1) this.#tries = this.#tries.slice(0, -1);
    this.seek(Infinity);
  }

  #indexAt(tick: number): number {
    return Math.max(
      0,
      this.#tries.findLastIndex((each) => takeOffOf(each) <= tick),
    );
  }

  #coast(): void {
    if (this.run.ending === CRASHED) this.#aftermath.tumble(this.#now);
    else this.#aftermath.glide(this.#now);
  }
}

/** A bird on its first try, with any flaps that are known already. */
export function flyerAtStart(course: Course, flaps: number[] = []): Flyer {
  return new Flyer([tryFrom(startRun(course), flaps)]);
}
