import { wrap } from '../../engine/math.ts';
import type { Slide } from '../../game/stages/pieces/slide.ts';
import { DEPTH } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** From the gap's edge to the gear's middle, which puts it just past the lip. */
const GEAR_INSET = 48;
const FRAMES = 4;
const PIXELS_PER_FRAME = 4;

/** A sliding pipe is wound by a gear, which turns as it moves. */
export function slideArt(renderer: PieceRenderer): PieceArt<Slide> {
  return ({ gate }, instant) => {
    const turned = Math.floor(instant.stage.gapY(gate, instant.tick) / PIXELS_PER_FRAME);
    renderer.putOnPipes(DEPTH.pipes, 'gear', gate, GEAR_INSET, instant, wrap(turned, FRAMES));
  };
}
