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

export class Recording {
  #script: Script;
  /** Whole pixels keep an avalanche small, and put each hit shape just where it is drawn. */
  #ticks: Int16Array[] = [];

  constructor(script: Script) {
    this.#script = script;
  }

  actorsAt(tick: number): Actor[] {
    while (this.#ticks.length <= tick) this.#recordNext();
    const numbers = this.#ticks[tick];
    const actors: Actor[] = [];
    for (let at = 0; at < numbers.length; at += NUMBERS_EACH) {
      const name = ACTOR_NAMES[numbers[at]];
      actors.push({
        name,
        x: numbers[at + 1],
        y: numbers[at + 2],
        pose: numbers[at + 3],
        radius: numbers[at + 4],
      });
    }
    return actors;
  }

  #recordNext(): void {
    const numbers: number[] = [];
    this.#script(this.#ticks.length, (name, x, y, pose = 0, radius = 0) => {
      numbers.push(ACTOR_NAMES.indexOf(name), Math.round(x), Math.round(y), pose, radius);
    });
    this.#ticks.push(new Int16Array(numbers));
  }
}
