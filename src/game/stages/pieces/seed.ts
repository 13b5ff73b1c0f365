import { hypotenuse } from '../../../engine/exact.ts';
import { type BirdState, GIANT_HIT, HIT_WEAK_SPOT, TOOK_SEED } from '../../rules/bird-state.ts';
import { BIRD_RADIUS } from '../../rules/constants.ts';
import { type AtGate, around, type Circle, type Kind, type Range, worldX, X_RANGE, Y_RANGE } from './kind.ts';

/** Something to collect. */
export interface Seed<Name extends string = 'seed'> extends AtGate<Name> {
  x: number;
  y: number;
}

/** Where a giant can be struck. It is taken as a seed is, and on a stage it counts as one. */
export type WeakSpot = Seed<'weakspot'>;

export const SEED_RADIUS = 10;
/** Of a weak spot, and of a golden egg. */
const LARGE_RADIUS = 16;
/** From the middle of a weak spot until the flock's blow lands. */
export const STRIKE_TICKS = 54;

export function seedShape(piece: Seed<string>): Circle {
  return { x: worldX(piece), y: piece.y, radius: piece.kind === 'seed' ? SEED_RADIUS : LARGE_RADIUS };
}

export function seedReach(piece: Seed<string>): Range {
  return around(worldX(piece), seedShape(piece).radius + BIRD_RADIUS);
}

/** Whether the bird has just taken it. */
function takes(piece: Seed<string>, bird: BirdState, index: number): boolean {
  const { x, y, radius } = seedShape(piece);
  if (hypotenuse(x - bird.distance, y - bird.y) > radius + BIRD_RADIUS || bird.seeds.includes(index))
    return false;
  bird.seeds = [...bird.seeds, index];
  return true;
}

export const seed: Kind<Seed<string>> = {
  fields: { x: X_RANGE, y: Y_RANGE },
  reach: seedReach,
  touch: (piece, bird, index) => (takes(piece, bird, index) ? TOOK_SEED : 0),
};

/** The tick on which the blow lands, for a bird that has hit it. */
export function blowTick(piece: WeakSpot): number {
  return worldX(piece) + STRIKE_TICKS;
}

export const weakspot: Kind<WeakSpot> = {
  fields: seed.fields,
  reach: (piece) => [seedReach(piece)[0], blowTick(piece)],
  touch(piece, bird, index) {
    if (bird.tick === blowTick(piece) && bird.seeds.includes(index)) return GIANT_HIT;
    return takes(piece, bird, index) ? HIT_WEAK_SPOT : 0;
  },
};
