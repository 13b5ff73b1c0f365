import { THROWN } from '../../rules/bird-state.ts';
import { BIRD_RADIUS, GRAVITY } from '../../rules/constants.ts';
import { type AtGate, around, type Kind, worldX, X_RANGE, Y_RANGE } from './kind.ts';

/** Throws a bird that falls on it. One that comes from below passes through. */
export interface Pad extends AtGate<'pad'> {
  x: number;
  /** Its top. */
  y: number;
  /** How high it throws; a flap rises 47. */
  rise: number;
}

export const PAD_HALF_WIDTH = 24;
export const PAD_HEIGHT = 8;

export const pad: Kind<Pad> = {
  fields: { x: X_RANGE, y: Y_RANGE, rise: [70, 197] },
  reach: (piece) => around(worldX(piece), PAD_HALF_WIDTH + BIRD_RADIUS),
  touch({ y, rise }, bird) {
    const isOnIt = bird.y + BIRD_RADIUS >= y && bird.y <= y + PAD_HEIGHT;
    if (!isOnIt || bird.velocity <= 0) return 0;
    bird.velocity = -Math.sqrt(2 * GRAVITY * rise);
    return THROWN;
  },
};
