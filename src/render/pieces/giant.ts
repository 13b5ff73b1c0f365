import { progress } from '../../engine/math.ts';
import { type Giant, type GiantKind, type GiantName, giantTicks } from '../../game/stages/giants/giant.ts';
import { DEPTH } from '../art.ts';
import { paintAround } from '../effects/effect.ts';
import { paintFigures } from './figures.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** In art pixels: no sprite of a giant's reaches further from its middle. */
const REACH = 66;
/** Whatever is left of it in a wide window fades away over its last ticks. */
const FADE_TICKS = 60;

/** All of a giant is painted on one layer, behind the ground and the sea, so that it can come out of them. */
export function giantArt<Name extends GiantName>(
  renderer: PieceRenderer,
  kind: GiantKind<Name>,
): PieceArt<Giant> {
  const { sheet, display } = renderer.world;
  return (giant, { stage, tick }) => {
    const actors = kind
      .actors(giant, Math.round(tick), stage)
      .filter(({ x, y }) => renderer.sees(tick + x, 2 * REACH) && y > display.view.top - 2 * REACH);
    if (!actors.length) return;
    const [, end] = giantTicks(giant);
    const figures = actors.map((actor) => ({ ...actor, x: renderer.onScreen(tick) + actor.x }));
    const layer = renderer.layer(DEPTH.pipes, progress(tick, end, end - FADE_TICKS));
    paintAround(layer, figures, (context) => paintFigures(context, sheet, figures), REACH);
  };
}
