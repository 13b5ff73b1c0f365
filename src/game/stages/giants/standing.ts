/** How a fight stands for one bird. */

import type { BirdState } from '../../rules/bird-state.ts';
import { gateDistance } from '../../rules/gates.ts';
import type { AtGate, Surroundings } from '../pieces/kind.ts';
import { blowTick, type WeakSpot } from '../pieces/seed.ts';
import { GATE_TICKS } from './giant.ts';
import type { Fight } from './plans.ts';
import { showOf } from './show.ts';

export interface Standing {
  /** One for each weak spot. */
  pips: number;
  lost: number;
  /** For each pip lost, the layout's tick on which the blow lands. */
  blows: number[];
  /** Undefined until the last attack is over. */
  ending?: 'knockedOut' | 'gotAway';
}

/** `bird.tick` is the layout's, and `firstPiece` is its section's. */
export function standingIn(
  fight: Fight,
  layout: Surroundings,
  { tick, seeds }: Pick<BirdState, 'tick' | 'seeds'>,
  firstPiece = 0,
): Standing {
  const { acts, defeat } = showOf(fight, layout).plan;
  const isIts = (piece: AtGate<string>): piece is WeakSpot =>
    piece.kind === 'weakspot' && piece.gate >= fight.gate && piece.gate < fight.gate + defeat / GATE_TICKS;
  const spots = layout.pieces.filter(isIts);
  const blows = spots
    .filter((spot) => seeds.includes(firstPiece + layout.pieces.indexOf(spot)))
    .map(blowTick);
  // A maker who takes a weak spot away leaves a giant that cannot be knocked out.
  const standing = { pips: Math.max(spots.length, acts.length), lost: blows.length, blows };
  if (tick < gateDistance(fight.gate) + defeat) return standing;
  return { ...standing, ending: standing.lost === standing.pips ? 'knockedOut' : 'gotAway' };
}
