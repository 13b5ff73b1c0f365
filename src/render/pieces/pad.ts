import { wrap } from '../../engine/math.ts';
import { FLAP_VELOCITY } from '../../game/rules/constants.ts';
import { worldX } from '../../game/stages/pieces/kind.ts';
import { PAD_HALF_WIDTH, PAD_HEIGHT, type Pad } from '../../game/stages/pieces/pad.ts';
import { DEPTH } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const ARROW_SPACING = 16;
const ARROW_SPEED = 24;
const ARROWS = 2;

/** A trampoline under rising arrows. It gives way as it throws. */
export function padArt(renderer: PieceRenderer): PieceArt<Pad> {
  return (piece, { run, distance, showTime }) => {
    const x = worldX(piece);
    // Only a throw sends a bird up faster than a flap does.
    const isThrowing =
      !run.ending && run.velocity < FLAP_VELOCITY && Math.abs(distance - x) < 3 * PAD_HALF_WIDTH;
    renderer.put(DEPTH.debris, 'pad', x, piece.y + PAD_HEIGHT + 2, Number(isThrowing));
    for (let arrow = 0; arrow < ARROWS; arrow++) {
      const risen = wrap(showTime * ARROW_SPEED + arrow * ARROW_SPACING, ARROWS * ARROW_SPACING);
      renderer.put(DEPTH.backdrop, 'padArrow', x, piece.y - 8 - risen);
    }
  };
}
