/** The way up the map, in art pixels. A place on it counts stops and nests from 0, and may lie between two. */

import type { Point } from '../../engine/math.ts';
import { lerp, TURN } from '../../engine/math.ts';
import { LAST_STAGES } from '../../game/stages/journey/lands.ts';

const SEA_BELOW = 34;
const SEA_ABOVE = 44;
const FIRST_RISE = 44;
const RISE = 44;
/** From a land's last stop to its nest. The giant stands between them. */
const PAST_GIANT = 128;
const ABOVE_NEST = 24;
/** How far the trail strays up and down from the straight way between two places. */
const BEND = 9;

interface LandOnMap {
  /** The numbers of its stages. */
  stages: number[];
  /** How far its southern border is above the foot of the map. */
  rise: number;
}

export class MapTrail {
  /** From the bottom up. Each ends in a nest. */
  readonly lands: LandOnMap[] = [];
  readonly height: number = SEA_BELOW;
  /** How far each place is above the foot of the map. */
  #rises: number[] = [];

  /** `lastStages` has the number of each land's last stage. */
  constructor(lastStages: readonly number[]) {
    for (const [land, last] of lastStages.entries()) {
      const before = lastStages[land - 1] ?? 0;
      const stages = Array.from({ length: last - before }, (_, index) => before + index + 1);
      const rises = stages.map((_, step) => this.height + FIRST_RISE + step * RISE);
      const nest = Math.max(...rises) + PAST_GIANT;
      this.#rises.push(...rises, nest);
      this.lands.push({ stages, rise: this.height });
      this.height = nest + ABOVE_NEST;
    }
    this.height += SEA_ABOVE;
  }

  /** The last nest, which is home. */
  get lastPlace(): number {
    return this.#rises.length - 1;
  }

  /** Stages count from 1. The stop after the last is home. */
  placeOfStop(number: number): number {
    const land = this.lands.findIndex(({ stages }) => stages.includes(number));
    return land < 0 ? this.lastPlace : number - 1 + land;
  }

  placeOfNest(land: number): number {
    return this.placeOfStop(Math.max(...this.lands[land].stages)) + 1;
  }

  /** Its `x` runs from -1 to 1 across the trail's swing, and its `y` down from the top of the map. */
  pointAt(place: number): Point {
    const from = this.#rises[Math.floor(place)];
    const to = this.#rises[Math.ceil(place)] ?? from;
    return {
      x: -Math.cos(place * Math.PI),
      y: this.height - lerp(from, to, place % 1) - BEND * Math.sin(place * TURN),
    };
  }
}

export const TRAIL: MapTrail = new MapTrail(LAST_STAGES);

/** How far the trail strays from the middle of a map. It leaves room for a landmark on the outside. */
export function swingOf(width: number): number {
  return Math.min(84, Math.floor(width / 2) - 54);
}
