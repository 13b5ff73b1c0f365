/** How closely pieces may stand. This bounds what a window can show at once, and so the cost of a frame. */

import { isGiant, type KindName, kindOf, type Piece } from './pieces/index.ts';

export const MOST_AT_A_GATE = 4;
/** Of any other kind, a gate has one. */
const MOST_OF_A_KIND: Partial<Record<KindName, number>> = { seed: 4, ball: 3, updraft: 2, pad: 2, wasps: 3 };

export function isCrowded(pieces: readonly Piece[]): boolean {
  const counts: Record<string, number[]> = {};
  const countIn = (row: string, gate: number): number => {
    counts[row] ??= [];
    counts[row][gate] = (counts[row][gate] ?? 0) + 1;
    return counts[row][gate];
  };
  return pieces.some((piece) => {
    const { kind, gate } = piece;
    // A stretch counts at each of its gates, so two of a kind never overlap, and nor do any two giants.
    const end = gate + (kindOf(piece).span?.(piece) ?? 1);
    for (let each = gate; each < end; each++)
      if (countIn(isGiant(piece) ? 'giant' : kind, each) > (MOST_OF_A_KIND[kind] ?? 1)) return true;
    return countIn('any', gate) > MOST_AT_A_GATE;
  });
}
