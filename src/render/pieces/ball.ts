import { wrap } from '../../engine/math.ts';
import type { Ball } from '../../game/stages/pieces/ball.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const FRAMES = 4;
const PIXELS_PER_FRAME = 12;

/** A ball turns as it travels, so one that lies still is still. */
export function ballArt(renderer: PieceRenderer): PieceArt<Ball> {
  return (piece, { stage, tick }) => {
    const shape = stage.ballShape(piece, tick);
    const { x, y } = shape;
    const turned = renderer.world.reducedMotion ? 0 : Math.floor((x + y / 3) / PIXELS_PER_FRAME);
    renderer.putHazards('beachBall', wrap(turned, FRAMES), [shape]);
  };
}
