/** Turns the conductor's ticks into seconds from now, a little ahead of the world. */

import { lerp } from '../../engine/math.ts';
import type { Race } from '../../game/flight/race.ts';
import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { secondsTo } from '../../game/rules/timing.ts';
import { fightOf } from '../../game/stages/giants/fights.ts';
import { startOf } from '../../game/stages/sections.ts';
import type { Note } from './arrangement.ts';
import { Conductor } from './conductor.ts';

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
  /** The tick that will be in view when a sound that starts now is heard. */
  #heardAt = 0;

  get transposition(): number {
    return this.#conductor?.transposition ?? 0;
  }

  /** The tune's pitch, for a sound that starts now. */
  get pitch(): number | undefined {
    return this.#conductor?.pitchAt(this.#heardAt);
  }

  /** Call it when the notes that were given out have been cut short, and before the world goes back. */
  interrupt(): void {
    this.#givenUpTo = 0;
    this.#conductor?.interrupt();
  }

  /** Call it each frame. `rate` is the game's seconds in a real one, and `latency` the real seconds that a sound takes to be heard. */
  due(race: Race, rate: number, latency = 0): TimedNote[] {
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
    this.#heardAt = now + latency * TICKS_PER_SECOND * rate;
    this.#givenUpTo = Math.max(from, this.#heardAt + AHEAD_SECONDS * TICKS_PER_SECOND * rate);
    const fight = fightOf(flyer.run, tick);
    const blows = fight?.blows.map((blow) => startOf(fight.section) + blow);
    const until = (then: number): number =>
      Math.max(0, secondsAt(course, then) - secondsAt(course, now)) / rate;
    return (this.#conductor?.notesBetween(from, this.#givenUpTo, takeOff, blows) ?? []).map((note) => ({
      ...note,
      starts: until(note.from),
      ends: until(note.to),
    }));
  }
}
