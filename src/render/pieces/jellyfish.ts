import { frameAt } from '../../canvas/sprite-sheet.ts';
import { type Jellyfish, jellyfishShapes } from '../../game/stages/pieces/jellyfish.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const POSES_PER_SECOND = 4;

/** A string of them ripples, so each is moved by itself. */
export function jellyfishArt(renderer: PieceRenderer): PieceArt<Jellyfish> {
  return (piece, { tick, showTime }) => {
    for (const [place, shape] of jellyfishShapes(piece, tick).entries())
      renderer.putHazards('jellyfish', frameAt([0, 1, 2, 3], POSES_PER_SECOND, showTime + place / 4), [
        shape,
      ]);
  };
}
