import { hypotenuse } from '../../../engine/exact.ts';
import { TOOK_SEED } from '../../rules/bird-state.ts';
import { BIRD_RADIUS } from '../../rules/constants.ts';
import { type AtGate, around, type Circle, type Kind, type Range, worldX, X_RANGE, Y_RANGE } from './kind.ts';

/** Something to collect. */
export interface Seed extends AtGate<'seed'> {
  x: number;
  y: number;
}

export const SEED_RADIUS = 10;
const REACH = SEED_RADIUS + BIRD_RADIUS;

export function seedShape(piece: Seed): Circle {
  return { x: worldX(piece), y: piece.y, radius: SEED_RADIUS };
}

export function seedReach(piece: Seed): Range {
  return around(worldX(piece), REACH);
}

export const seed: Kind<Seed> = {
  fields: { x: X_RANGE, y: Y_RANGE },
  reach: seedReach,
  touch(piece, bird, index) {
    const { x, y } = seedShape(piece);
    if (hypotenuse(x - bird.distance, y - bird.y) > REACH || bird.seeds.includes(index)) return 0;
    bird.seeds = [...bird.seeds, index];
    return TOOK_SEED;
  },
};
