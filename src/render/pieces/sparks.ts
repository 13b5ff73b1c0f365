import type { Context } from '../../canvas/cached-canvas.ts';
import { TURN } from '../../engine/math.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { type Sparks, sparkShapes } from '../../game/stages/pieces/sparks.ts';
import { DEPTH } from '../art.ts';
import { inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const DOTS_PER_RADIUS = 1.2;
/** Round the track, for a spark's barbs. */
const MARGIN = 24;

function paintTrack(context: Context, radius: number): void {
  const dots = 4 * Math.round((radius * DOTS_PER_RADIUS) / 4);
  context.fillStyle = '#ff9db0';
  for (let dot = 0; dot < dots; dot++) {
    const angle = (dot / dots) * TURN;
    context.fillRect(
      Math.round(radius * (1 + Math.cos(angle))),
      Math.round(radius * (1 + Math.sin(angle))),
      1,
      1,
    );
  }
}

/** Hot sparks on a dotted track, which shows where they will be. */
export function sparksArt(renderer: PieceRenderer): PieceArt<Sparks> {
  return (piece, { stage, tick }) => {
    const centreX = gateDistance(piece.gate);
    if (!renderer.sees(centreX, piece.radius + MARGIN)) return;
    const centreY = stage.gapY(piece.gate, tick);
    const radius = inArtPixels(piece.radius);
    const track = renderer.layer(DEPTH.debris);
    track.paint('track', 2 * radius + 1, 2 * radius + 1, (context) => paintTrack(context, radius));
    track.centre(renderer.onScreen(centreX), centreY);
    for (const spark of sparkShapes(piece, tick, stage)) renderer.putHazards('ember', 1, [spark]);
  };
}
