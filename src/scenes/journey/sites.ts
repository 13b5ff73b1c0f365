/** Where things stand beside the trail, at any width of map. */

import type { Point } from '../../engine/math.ts';
import { JOURNEY } from '../../game/stages/journey/index.ts';
import { swingOf, TRAIL } from './trail.ts';

/** A point as the trail has them, moved `aside` by some art pixels. */
export interface Site extends Point {
  aside?: number;
}

/** From a point of the trail: `out` is away from the middle of the map. */
function beside({ x, y }: Point, out: number, down: number): Site {
  return { x, y: y + down, aside: Math.sign(x) * out };
}

function nestOf(land: number): Point {
  return TRAIL.pointAt(TRAIL.placeOfNest(land));
}

/** A bonus stage lies off the trail, across from its land's nest. */
export function siteOfStop(number: number): Site {
  if (number <= JOURNEY.length) return TRAIL.pointAt(TRAIL.placeOfStop(number));
  const { x, y } = nestOf(number - JOURNEY.length - 1);
  return beside({ x: -x, y }, 28, 54);
}

/** The middle of its foot. */
export function siteOfLandmark(number: number): Site {
  const stop = siteOfStop(number);
  return number <= JOURNEY.length ? beside(stop, 33, 9) : { ...stop, y: stop.y - 10 };
}

/** The middle of its foot, where the trail to the nest must pass it. */
export function siteOfGiant(land: number): Site {
  const { x, y } = nestOf(land);
  return { x: x / 2, y: y + 126, aside: Math.sign(x) * 20 };
}

/** At its giant's foot. */
export function siteOfTrophy(land: number): Site {
  const { x, y, aside = 0 } = siteOfGiant(land);
  return { x, y: y - 2, aside: aside + Math.sign(x) * 26 };
}

/** Across from the land's first stop. */
export function siteOfSign(land: number): Site {
  const { x, y } = siteOfStop(TRAIL.lands[land].stages[0]);
  return beside({ x: -x, y }, 18, -2);
}

/** In art pixels from the top left of a map. */
export function pixelOf({ x, y, aside = 0 }: Site, width: number): Point {
  return { x: Math.round(width / 2 + x * swingOf(width) + aside), y: Math.round(y) };
}
