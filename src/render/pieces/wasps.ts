import { frameAt } from '../../canvas/sprite-sheet.ts';
import { type Wasps, waspShapes } from '../../game/stages/pieces/wasps.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const BEATS_PER_SECOND = 10;

export function waspsArt(renderer: PieceRenderer): PieceArt<Wasps> {
  return (piece, { tick, showTime }, index) =>
    renderer.putHazards(
      'wasp',
      frameAt([0, 1], BEATS_PER_SECOND, showTime + index / 7),
      waspShapes(piece, tick),
    );
}
