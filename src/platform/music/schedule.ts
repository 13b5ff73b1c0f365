/** Turns the conductor's ticks into seconds from now, a little ahead of the world. */

import { lerp } from '../../engine/math.ts';
import type { Race } from '../../game/flight/race.ts';
import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { secondsTo } from '../../game/rules/timing.ts';
import { Conductor, type Note } from './conductor.ts';

export interface TimedNote extends Note {
  /** In real seconds from now. */
  starts: number;
  ends: number;
}

/** Long enough to ride out a few late frames. */
const AHEAD_SECONDS = 0.15;
/** A note this many ticks late is still played, as the first after a restart always is. */
const GRACE_TICKS = 5;

function secondsAt(course: Course, tick: number): number {
  const whole = Math.floor(tick);
  return lerp(secondsTo(course, whole), secondsTo(course, whole + 1), tick - whole);
}

export class Schedule {
  #conductor?: Conductor;
  #race?: Race;

  /** Every note before this tick has been given out. */
  #givenUpTo = 0;

  get transposition(): number {
    return this.#conductor?.transposition ?? 0;
  }

  /** Call it when the notes that were given out have been cut short, and before the world goes back. */
  interrupt(): void {
    this.#givenUpTo = 0;
    this.#conductor?.interrupt();
  }

  /** Call it each frame. `rate` is the game's seconds in a real one. */
  due(race: Race, rate: number): TimedNote[] {
    const { course, tick, blend } = race;
    const { flyer } = race.racers[0];
    if (race !== this.#race) {
      this.#race = race;
      this.#conductor = course.terrain && new Conductor(course, course.terrain);
      this.interrupt();
    }
    const { takeOff } = flyer;
    const now = tick + blend;
    const from = Math.max(takeOff, now - GRACE_TICKS, this.#givenUpTo);
    this.#givenUpTo = Math.max(from, now + AHEAD_SECONDS * TICKS_PER_SECOND * rate);
    const until = (then: number): number =>
      Math.max(0, secondsAt(course, then) - secondsAt(course, now)) / rate;
    return (this.#conductor?.notesBetween(from, this.#givenUpTo, takeOff) ?? []).map((note) => ({
      ...note,
      starts: until(note.from),
      ends: until(note.to),
    }));
  }
}
