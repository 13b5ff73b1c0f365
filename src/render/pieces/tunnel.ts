import type { Context } from '../../canvas/cached-canvas.ts';
import { GROUND_Y, PIPE_HALF_WIDTH, PIPE_SPACING } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Range } from '../../game/stages/pieces/kind.ts';
import { DEPTH, INK, type Sheet } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { Instant, PieceRenderer } from './piece-renderer.ts';

/** In art pixels, from one gate's shaft to the next one's. */
const WIDTH = inArtPixels(PIPE_SPACING - 2 * PIPE_HALF_WIDTH) + 2;
/** From the edge of a wall inward, a row of art each. */
const EDGE = [INK, '#ffffff', '#cfd6e6', '#cfd6e6', '#8e96b8', INK];

/** `openings` has the roof and floor of each column, in art pixels. */
function paintWalls(context: Context, sheet: Sheet, openings: readonly Range[]): void {
  const { width, height } = sheet.size('masonry');
  for (let y = 0; y < context.canvas.height; y += height)
    for (let x = 0; x < WIDTH; x += width) sheet.draw(context, 'masonry', x, y);
  for (const [x, [roof, floor]] of openings.entries()) {
    context.clearRect(x, roof, 1, floor - roof);

    for (const [depth, colour] of EDGE.entries()) {
      context.fillStyle = colour;
      for (const y of [roof - 1 - depth, floor + depth]) context.fillRect(x, y, 1, 1);
    }
  }
}

/** The walls of the tunnel that leads to a gate. */
export function drawTunnel(renderer: PieceRenderer, gate: number, { stage, tick }: Instant): void {
  const left = gateDistance(gate) - (PIPE_SPACING + WIDTH * ART_PIXEL) / 2;
  if (!renderer.sees(left + WIDTH, WIDTH)) return;
  const top = ART_PIXEL * toArt(renderer.column.top);
  const openingAt = (column: number): Range => {
    const [roof, floor] = stage.tunnelAt(gate, left + (column + 0.5) * ART_PIXEL, tick);
    return [toArt(roof - top), toArt(floor - top)];
  };
  const layer = renderer.layer(DEPTH.pipes);
  layer.paint(`${openingAt(0)} ${openingAt(WIDTH)}`, WIDTH, toArt(GROUND_Y - top), (context) =>
    paintWalls(
      context,
      renderer.world.sheet,
      Array.from({ length: WIDTH }, (_, column) => openingAt(column)),
    ),
  );
  layer.place(renderer.onScreen(left), top);
}
