import type { Context } from '../../canvas/cached-canvas.ts';
import { fillAll } from '../../canvas/compositing.ts';
import { clamp, progress } from '../../engine/math.ts';
import type { Hourglass } from '../../game/stages/pieces/hourglass.ts';
import { stretchOf } from '../../game/stages/pieces/kind.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import { isFollowed, type PieceArt, type PieceRenderer } from './piece-renderer.ts';

const HAZE = '#8ceee238';
const FRAMES = 12;
/** The glass keeps this far ahead of the bird, between the two threads. */
const LEAD = 124;
const GLASS_Y = 84;

function paintBoundary(context: Context): void {
  context.fillStyle = '#8ceee2';
  context.fillRect(1, 0, 1, context.canvas.height);
  context.fillStyle = '#fff';
  for (let y = 0; y < context.canvas.height; y += 8) {
    context.fillRect(0, y + 1, 3, 1);
    context.fillRect(1, y, 1, 3);
  }
}

/** A haze between two beaded threads, and a glass in the sky that runs out as the stretch does. */
export function hourglassArt(renderer: PieceRenderer): PieceArt<Hourglass> {
  return (piece, { stage, tick }) => {
    const [from, to] = stretchOf(piece);
    if (!renderer.sees((from + to) / 2, (to - from) / 2)) return;
    const { top, height } = renderer.column;
    const { view } = renderer.world.display;
    // No wider than the window, so it waits there while a long stretch goes by.
    const width = inArtPixels(Math.min(to - from, view.width));
    const haze = renderer.layer(DEPTH.backdrop, renderer.world.highContrast ? 0.5 : 1);
    haze.paint(HAZE, width, height, (context) => fillAll(context, 'source-over', HAZE));
    haze.place(clamp(view.left, renderer.onScreen(from), renderer.onScreen(to) - width * ART_PIXEL), top);
    const ends = isFollowed(piece, stage.pieces) ? [from] : [from, to];
    for (const x of ends.filter((end) => renderer.sees(end))) {
      const thread = renderer.layer(DEPTH.backdrop);
      thread.paint('thread', 3, height, paintBoundary);
      thread.place(renderer.onScreen(x) - 1.5 * ART_PIXEL, top);
    }
    const drained = Math.round(progress(tick, from, to) * (FRAMES - 1));
    renderer.put(DEPTH.backdrop, 'hourglass', clamp(tick + LEAD, from, to), GLASS_Y, drained);
  };
}
