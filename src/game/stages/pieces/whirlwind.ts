import { type Attractor, pullOver } from '../../../engine/attractor.ts';
import { hypotenuse } from '../../../engine/exact.ts';
import { GRAVITY, TICKS_PER_SECOND } from '../../rules/constants.ts';
import { type AtGate, around, type Kind, worldX, X_RANGE, Y_RANGE } from './kind.ts';

/** Draws a bird inside its circle up or down towards its eye. */
export interface Whirlwind extends AtGate<'whirlwind'> {
  x: number;
  y: number;
  /** In percent of gravity. */
  pull: number;
}

export const WHIRLWIND_RADIUS = 64;
const EYE_RADIUS = 20;

export function whirlwindEye(piece: Whirlwind): Attractor {
  return { x: worldX(piece), y: piece.y, strength: (GRAVITY * piece.pull) / 100, core: EYE_RADIUS };
}

export const whirlwind: Kind<Whirlwind> = {
  fields: { x: X_RANGE, y: Y_RANGE, pull: [30, 157] },
  reach: (piece) => around(worldX(piece), WHIRLWIND_RADIUS),
  touch(piece, bird) {
    const eye = whirlwindEye(piece);
    const dx = eye.x - bird.distance;
    const dy = eye.y - bird.y;
    if (hypotenuse(dx, dy) < WHIRLWIND_RADIUS)
      bird.velocity += (dy * pullOver(eye, dx, dy)) / TICKS_PER_SECOND;
    return 0;
  },
};
