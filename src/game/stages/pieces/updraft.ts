import { GRAVITY, TICKS_PER_SECOND } from '../../rules/constants.ts';
import { type AtGate, around, type Kind, type Range, worldX, X_RANGE } from './kind.ts';

/** A column of wind from the ground to the sky. */
export interface Updraft extends AtGate<'updraft'> {
  x: number;
  /** In percent of gravity. A negative one blows down. */
  lift: number;
}

export const UPDRAFT_HALF_WIDTH = 36;

/** Its left and right edges in the world. */
export function updraftEdges(piece: Updraft): Range {
  return around(worldX(piece), UPDRAFT_HALF_WIDTH);
}

export const updraft: Kind<Updraft> = {
  fields: { x: X_RANGE, lift: [-100, 150] },
  reach: updraftEdges,
  touch({ lift }, bird) {
    bird.velocity -= (GRAVITY * lift) / 100 / TICKS_PER_SECOND;
    return 0;
  },
};
