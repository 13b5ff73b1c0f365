/** A flight that is over, played again with every crash in it. */

import { TICKS_PER_SECOND } from '../rules/constants.ts';
import { Flyer } from './flyer.ts';
import type { Race } from './race.ts';
import { type Try, takeOffOf } from './try.ts';

const AFTER_CRASH_TICKS = 0.5 * TICKS_PER_SECOND;
const AFTER_END_TICKS = TICKS_PER_SECOND;
/** Shared among the birds. */
const TICKS_PREPARED_AT_ONCE = 30_000;

export class Replay {
  readonly race: Race;
  #tries: readonly Try[];
  /** The position at which each try begins, and its first tick. A position counts ticks through all the tries. */
  #takes: { at: number; from: number }[];
  #index = -1;
  /** If they fly on after the player, the replay follows them. */
  #ghosts: Flyer[];
  #preparedTo: number;
  #lastTick: number;

  /** It takes over a race whose birds stand at the end of the player's flight. */
  constructor(race: Race) {
    const [player, ...ghosts] = race.racers;
    let at = 0;
    this.race = race;
    this.#tries = player.flyer.tries;
    this.#takes = this.#tries.map((each, index, all) => {
      if (each.after) at += each.after.tick - takeOffOf(all[index - 1]) + AFTER_CRASH_TICKS;
      return { at, from: takeOffOf(each) };
    });
    this.#ghosts = ghosts.map(({ flyer }) => flyer);
    this.#preparedTo = this.#lastTick = player.flyer.run.tick;
    player.role = 'replay';
  }

  get position(): number {
    const { at, from } = this.#takes[this.#index];
    return at + this.race.tick - from;
  }

  /** It grows as `prepare` flies the ghosts ahead, so that no jump has to wait. */
  get length(): number {
    const { at, from } = this.#takes[this.#takes.length - 1];
    return at + this.#lastTick - from + AFTER_END_TICKS;
  }

  /** The bird to watch. */
  get leader(): Flyer {
    const own = this.race.racers[0].flyer;
    const isLastTake = this.#index === this.#takes.length - 1;
    return (isLastTake ? this.#ghosts : []).reduce(
      (best, each) => (each.run.tick > best.run.tick ? each : best),
      own,
    );
  }

  /** Whether a crash has been shown for long enough, so that it is time to `seek` the present position. */
  get isBetweenTakes(): boolean {
    return this.position >= (this.#takes[this.#index + 1]?.at ?? Infinity);
  }

  /** Returns whether there is more to do. */
  prepare(): boolean {
    if (this.#preparedTo === Infinity) return false;
    this.#preparedTo += Math.ceil(TICKS_PREPARED_AT_ONCE / this.race.racers.length);
    const runs = this.#ghosts.map((flyer) => flyer.runAt(this.#preparedTo));
    this.#lastTick = Math.max(this.#lastTick, ...runs.map(({ tick }) => tick));
    if (runs.every(({ ending }) => ending)) this.#preparedTo = Infinity;
    return true;
  }

  seek(position: number): void {
    const index = this.#takes.findLastIndex(({ at }) => at <= position);
    const { at, from } = this.#takes[index];
    if (index !== this.#index) this.race.racers[0].flyer = new Flyer(this.#tries.slice(0, index + 1));
    this.#index = index;
    this.race.seek(from + position - at);
  }
}
