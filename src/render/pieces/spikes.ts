import { worldX } from '../../game/stages/pieces/kind.ts';
import { SPIKE_SPACING, type Spikes, spikesOf } from '../../game/stages/pieces/spikes.ts';
import { DEPTH } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import { ART_PIXEL } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** In art pixels: how far a spike's barbs reach past its tip, and its root into whatever it stands on. */
const BARBS = 4;
const ROOT = 8;

/** A row is one layer, behind the rock or the ground that it stands in. */
export function spikesArt(renderer: PieceRenderer): PieceArt<Spikes> {
  const { sheet } = renderer.world;
  return (piece, { stage, tick }) => {
    if (!renderer.sees(worldX(piece), piece.count * SPIKE_SPACING)) return;
    const spikes = spikesOf(piece, tick, stage);
    const { width, height } = sheet.size('spike');
    const way = Math.sign(spikes[0].base - spikes[0].tip);
    const length = toArt(Math.abs(spikes[0].base - spikes[0].tip)) + BARBS + ROOT;
    // Those that hang are painted standing, and the layer is turned over.
    const highest = Math.min(...spikes.map(({ tip }) => way * tip));
    const drops = spikes.map(({ tip }) => toArt(way * tip - highest));
    const tall = length + Math.max(...drops);
    const layer = renderer.layer(DEPTH.pipes);
    layer.paint(`spikes ${drops}`, toArt((piece.count - 1) * SPIKE_SPACING) + width, tall, (context) => {
      for (const [place, drop] of drops.entries())
        for (let y = 0; y < length; y += height)
          sheet.draw(context, 'spike', toArt(place * SPIKE_SPACING), drop + y, Number(y > 0));
    });
    layer.centre(
      renderer.onScreen(worldX(piece)),
      way * (highest + (tall / 2 - BARBS) * ART_PIXEL),
      `scaleY(${way})`,
    );
  };
}
