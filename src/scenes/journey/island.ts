/** The shape of the country: one long island, which widens round whatever stands on it. */

import { lerp, type Point } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { swingOf, TRAIL } from './trail.ts';

/** The land's western and eastern edge in one row of pixels. Where there is none, they cross. */
export type Span = [west: number, east: number];

/** In art pixels: the half-axes of the land round a thing that stands on the map. */
const HEADLAND = { across: 26, down: 34 };
/** How far the northern and southern capes take to reach their full width. */
const CAPE = 70;
const SEA_AT_ENDS = 24;

/** Wanders smoothly between −1 and 1, turning about once in each `length`. */
export function wander(along: number, length: number, seed: number): number {
  const [step, share] = [Math.floor(along / length), (along / length) % 1];
  return 2 * lerp(randomAt(seed, step), randomAt(seed, step + 1), share * share * (3 - 2 * share)) - 1;
}

function roundness(share: number): number {
  return Math.sqrt(1 - Math.min(1, share * share));
}

/** A span for each row of the map, from the top. */
export function islandRound(things: Point[], width: number): Span[] {
  const swing = swingOf(width);
  return Array.from({ length: TRAIL.height }, (_, y) => {
    const inland = Math.min(y, TRAIL.height - y) - SEA_AT_ENDS;
    const cape = inland > 0 ? roundness(1 - Math.min(1, inland / CAPE)) : 0;
    const near = things.filter((thing) => Math.abs(thing.y - y) < HEADLAND.down);
    const [west, east] = [-1, 1].map((side) => {
      const body = cape * (30 + swing * (1.5 + 0.42 * wander(y, 70, side + 2)));
      const headlands = near.map(
        (thing) =>
          side * (thing.x - width / 2) + HEADLAND.across * roundness((thing.y - y) / HEADLAND.down) ** 2,
      );
      const ragged = 5 * wander(y, 17, side + 5) + 1.5 * wander(y, 5, side + 8);
      return Math.round(width / 2 + side * (cape ? Math.max(body, ...headlands) + cape * ragged : -width));
    });
    return [west, east];
  });
}

/** The island with `by` pixels added all round. */
export function grown(island: Span[], by: number): Span[] {
  return island.map(([west, east], y) => {
    const span: Span = [west, east];
    for (let down = -by; down <= by; down++) {
      const [otherWest, otherEast] = island[y + down] ?? span;
      const reach = island[y + down] ? Math.round(by * roundness(down / (by + 0.5))) : 0;
      span[0] = Math.min(span[0], otherWest - reach);
      span[1] = Math.max(span[1], otherEast + reach);
    }
    return span;
  });
}
