import { JOURNEY_LANDS } from '../journey/lands.ts';
import type { AtGate, Kind } from './kind.ts';

/** From its gate on, the scenery is another land's. It changes what is seen, and no run. */
export interface Border extends AtGate<'border'> {
  /** By its place on the Journey, from 1. */
  land: number;
}

export const border: Kind<Border> = { fields: { land: [1, 15] } };

/** A land that a later release adds shows as the last one. */
export function landPast({ land }: Border): (typeof JOURNEY_LANDS)[number]['id'] {
  return JOURNEY_LANDS[Math.min(land, JOURNEY_LANDS.length) - 1].id;
}
