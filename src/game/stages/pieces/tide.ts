import { valueAt } from '../../../engine/keyframes.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import { type AtGate, type Kind, STRETCH_RANGE, spanOf, stretchOf } from './kind.ts';

/** The sea floods a stretch, and ebbs at its end. */
export interface Tide extends AtGate<'tide'> {
  gates: number;
  /** Above the ground, at the flood. */
  height: number;
}

/** It rises a pixel in this many ticks, on average, so a short tide never reaches a great height. */
const TICKS_A_PIXEL = 2;

export const tide: Kind<Tide> = {
  fields: { gates: STRETCH_RANGE, height: [40, 250] },
  span: spanOf,
  reach: stretchOf,
  sea(piece, tick) {
    const [from, to] = stretchOf(piece);
    const rising = Math.min(piece.height * TICKS_A_PIXEL, (to - from) / 2);
    const flood = GROUND_Y - rising / TICKS_A_PIXEL;
    return valueAt(
      [
        [from, GROUND_Y],
        [from + rising, flood],
        [to - rising, flood],
        [to, GROUND_Y],
      ],
      tick,
    );
  },
};
