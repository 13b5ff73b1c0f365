import type { Slide } from '../../game/stages/pieces/slide.ts';
import { DEPTH } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** From the gap's edge to the sign's middle, which puts it just past the lip. */
const SIGN_CLEARANCE = 48;

/** A sliding pipe wears a sign with an arrow each way. */
export function slideArt(renderer: PieceRenderer): PieceArt<Slide> {
  return ({ gate }, instant) => renderer.putOnPipes(DEPTH.pipes, 'slideSign', gate, SIGN_CLEARANCE, instant);
}
