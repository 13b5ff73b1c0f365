/** A giant is simulated once, alone, and then looked up. Its x is measured from the bird, so it is alike at any gate. */

import type { Circle } from '../pieces/kind.ts';

/** Everything that a giant is made of, or throws. Each is also the name of a sprite. */
const ACTOR_NAMES = [
  'warning',
  'dizzyStar',
  'puff',
  'craneCab',
  'girder',
  'chainLink',
  'wreckingBall',
  'pipeLip',
  'pipeShaft',
  'pipeChunk',
  'pipeShard',
  'whale',
  'beachBall',
  'droplet',
  'wormHead',
  'wormRing',
  'sand',
  'snowball',
  'snowFace',
  'snowman',
  'hawk',
  'rocket',
  'ember',
  'glitter',
  'cog',
  'craneTop',
  'bricks',
  'beam',
  'bulk',
  'pufferfish',
  'note',
  'bigWormHead',
  'cactus',
  'snowFist',
  'icicle',
  'boulder',
  'snowflake',
  'hawkWing',
  'toy',
  'quill',
  'flame',
  'clockCog',
  'rivet',
] as const;

export type ActorName = (typeof ACTOR_NAMES)[number];

export interface Actor extends Circle {
  name: ActorName;
  /** Its sprite's frame. */
  pose: number;
}

/** Adds an actor to a tick, in front of those added before. Only one with a radius can end a bird. */
export type Put = (name: ActorName, x: number, y: number, pose?: number, radius?: number) => void;

/** It is called for each tick in turn, from 0. */
export type Script = (tick: number, put: Put) => void;

const NUMBERS_EACH = 5;
const CODES = new Map(ACTOR_NAMES.map((name, code) => [name, code]));

export class Recording {
  #script: Script;
  /** Every actor of every tick, in a row. Whole pixels keep an avalanche small, and put each hit shape just where it is drawn. */
  #numbers = new Int16Array(1024 * NUMBERS_EACH);
  #used = 0;
  /** Where each tick's numbers begin, and then where the last one's end. */
  #starts = [0];

  constructor(script: Script) {
    this.#script = script;
  }

  actorsAt(tick: number): Actor[] {
    const actors: Actor[] = [];
    this.play(tick, (name, x, y, pose = 0, radius = 0) => actors.push({ name, x, y, pose, radius }));
    return actors;
  }

  /** Does what the script did on that tick. */
  play(tick: number, put: Put): void {
    const starts = this.#starts;
    while (starts.length <= tick + 1) {
      this.#script(starts.length - 1, this.#record);
      starts.push(this.#used);
    }
    const numbers = this.#numbers;
    for (let at = starts[tick]; at < starts[tick + 1]; at += NUMBERS_EACH)
      put(ACTOR_NAMES[numbers[at]], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4]);
  }

  #record: Put = (name, x, y, pose = 0, radius = 0) => {
    if (this.#used === this.#numbers.length) this.#grow();
    const [numbers, at] = [this.#numbers, this.#used];
    numbers[at] = CODES.get(name) ?? 0;
    numbers[at + 1] = Math.round(x);
    numbers[at + 2] = Math.round(y);
    numbers[at + 3] = pose;
    numbers[at + 4] = radius;
    this.#used += NUMBERS_EACH;
  };

  #grow(): void {
    const full = this.#numbers;
    this.#numbers = new Int16Array(2 * full.length);
    this.#numbers.set(full);
  }
}
