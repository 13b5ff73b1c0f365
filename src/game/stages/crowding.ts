/** How closely pieces may stand. This bounds what a window can show at once, and so the cost of a frame. */

import type { Reason } from '../input/refusal.ts';
import { isGiant, type KindName, kindOf, type Piece } from './pieces/index.ts';

export const MOST_AT_A_GATE = 4;
/** Of any other kind, a gate has one. */
const MOST_OF_A_KIND: Partial<Record<KindName, number>> = {
  seed: 4,
  ball: 3,
  updraft: 2,
  pad: 2,
  wasps: 3,
  crates: 3,
  jellyfish: 3,
  spikes: 3,
};

/** Giants all count as one kind, and so do forms. */
function rowOf(piece: Piece): string {
  return isGiant(piece) ? 'giant' : kindOf(piece).forms ? 'form' : piece.kind;
}

/** Why the pieces stand too closely, if they do. */
export function crowdingOf(pieces: readonly Piece[]): Reason | undefined {
  const counts: Record<string, number[]> = {};
  const countIn = (row: string, gate: number): number => {
    counts[row] ??= [];
    counts[row][gate] = (counts[row][gate] ?? 0) + 1;
    return counts[row][gate];
  };
  for (const piece of pieces) {
    const { kind, gate } = piece;
    // A stretch counts at each of its gates, so two of a kind never overlap.
    const span = kindOf(piece).span?.(piece);
    for (let each = gate; each < gate + (span ?? 1); each++)
      if (countIn(rowOf(piece), each) > (MOST_OF_A_KIND[kind] ?? 1))
        return isGiant(piece) ? 'giants-overlap' : span ? 'pieces-overlap' : 'crowded-gate';
    if (countIn('any', gate) > MOST_AT_A_GATE) return 'crowded-gate';
  }
  return undefined;
}
