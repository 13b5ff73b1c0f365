/** The way up the map, in art pixels. A place on it counts stops and nests from 0, and may lie between two. */

import type { Point } from '../../engine/math.ts';
import { lerp, TURN } from '../../engine/math.ts';
import { LAST_STAGES } from '../../game/stages/journey/lands.ts';

const FIRST_RISE = 38;
const RISE = 32;
const ABOVE_NEST = 26;
const PLACES_A_WAVE = 6;

interface LandOnMap {
  /** The numbers of its stages. */
  stages: number[];
  height: number;
}

export class MapTrail {
  /** From the bottom up. Each ends in a nest. */
  readonly lands: LandOnMap[] = [];
  readonly height: number = 0;
  /** How far each place is above the foot of the map. */
  #rises: number[] = [];

  /** `lastStages` has the number of each land's last stage. */
  constructor(lastStages: readonly number[]) {
    for (const [land, last] of lastStages.entries()) {
      const before = lastStages[land - 1] ?? 0;
      const stages = Array.from({ length: last - before }, (_, index) => before + index + 1);
      const height = FIRST_RISE + stages.length * RISE + ABOVE_NEST;
      for (let step = 0; step <= stages.length; step++)
        this.#rises.push(this.height + FIRST_RISE + step * RISE);
      this.lands.push({ stages, height });
      this.height += height;
    }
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
    return {
      x: -Math.cos((place / PLACES_A_WAVE) * TURN),
      y: this.height - lerp(from, this.#rises[Math.ceil(place)] ?? from, place % 1),
    };
  }
}

export const TRAIL: MapTrail = new MapTrail(LAST_STAGES);

/** How far the trail strays from the middle of a map. */
export function swingOf(width: number): number {
  return Math.min(120, Math.floor(width / 2) - 20);
}
