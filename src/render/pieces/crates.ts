import { CRATE_SIZE, type Crates, cratesOf } from '../../game/stages/pieces/crates.ts';
import { worldX } from '../../game/stages/pieces/kind.ts';
import { DEPTH } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** A whole wall is one layer, which is painted again only as its crates are smashed. */
export function cratesArt(renderer: PieceRenderer): PieceArt<Crates> {
  return (piece, { run }, index) => {
    const { rows, columns } = piece;
    const middle = { x: worldX(piece), y: piece.y };
    if (!renderer.sees(middle.x, columns * CRATE_SIZE)) return;
    const standing = cratesOf(piece, index).filter(({ id }) => !run.crates.includes(id));
    const [width, height] = [toArt(columns * CRATE_SIZE) + 2, toArt(rows * CRATE_SIZE)];
    const layer = renderer.layer(DEPTH.pipes);
    layer.paint(`${standing.map(({ id }) => id)}`, width, height, (context) => {
      context.translate(width / 2, height / 2);
      // Each row is a little askew, as if stacked by hand.
      for (const { x, y } of standing)
        renderer.world.sheet.drawCentred(
          context,
          'crate',
          toArt(x - middle.x) + Math.round(Math.sin(y)),
          toArt(y - middle.y),
        );
    });
    layer.centre(renderer.onScreen(middle.x), middle.y);
  };
}
