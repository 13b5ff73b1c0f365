import { inOutQuad } from '../../../engine/easing.ts';
import { progress } from '../../../engine/math.ts';
import { type AtGate, type Kind, STRETCH_RANGE, spanOf, stretchOf } from './kind.ts';

/** Night falls on a stretch, but for a ring of light round the bird. It changes what is seen, and no run. */
export interface Lantern extends AtGate<'lantern'> {
  gates: number;
  radius: number;
}

/** Slow enough that no row of lanterns can flash. */
const DUSK_TICKS = 60;

/** How dark it is outside the ring, 0…1. */
export function darknessAt(piece: Lantern, tick: number): number {
  const [from, to] = stretchOf(piece);
  return inOutQuad(progress(Math.min(tick - from, to - tick), 0, DUSK_TICKS));
}

export const lantern: Kind<Lantern> = {
  fields: { gates: STRETCH_RANGE, radius: [90, 217] },
  span: spanOf,
};
