import { type Point, progress } from '../../engine/math.ts';
import type { Danger } from '../../game/stages/giants/giant.ts';
import { type GiantPiece, giantTicks } from '../../game/stages/giants/plans.ts';
import { showOf } from '../../game/stages/giants/show.ts';
import { standingIn } from '../../game/stages/giants/standing.ts';
import { DEPTH } from '../art.ts';
import { paintAround, toArt } from '../effects/effect.ts';
import { ART_PIXEL } from '../view.ts';
import { type Figure, paintFigures } from './figures.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';
import { seaArt } from './sea.ts';
import { wounded } from './wounds.ts';

/** In art pixels: how far barbs reach past a sprite. */
const BARBS = 8;
/** Whatever is left of it in a wide window fades away over its last ticks. */
const FADE_TICKS = 60;
/** A danger's mark comes and goes over this many ticks, so that it never flashes. */
const MARK_FADE_TICKS = 14;
const MARK_TINT = '#e8433f66';
/** In art pixels. */
const TAPE = 3;

/** A taped-off red band with a sign, at the heights where the bird is about to be hit. */
function drawDanger(renderer: PieceRenderer, { from, until, top, bottom }: Danger, tick: number): void {
  const opacity =
    progress(tick, from, from + MARK_FADE_TICKS) * progress(tick, until, until - MARK_FADE_TICKS);
  if (!opacity) return;
  const { sheet, display } = renderer.world;
  const { width } = sheet.size('dangerTape');
  // A tall window has sky above the world's top, which must not look safe.
  const start = top > 0 ? top : display.view.top - 2 * TAPE * ART_PIXEL;
  const height = toArt(bottom - start);
  const layer = renderer.layer(DEPTH.land, opacity);
  layer.paint(`danger ${start} ${bottom}`, width, height, (context) => {
    context.fillStyle = MARK_TINT;
    context.fillRect(0, 0, width, height);
    for (const y of [0, height - TAPE]) sheet.draw(context, 'dangerTape', 0, y);
    sheet.drawCentred(context, 'warning', width / 2, toArt((top + bottom) / 2 - start));
  });
  layer.place(renderer.onScreen(tick) - (width * ART_PIXEL) / 2, start);
}

/** All of a giant is painted on one layer, behind the ground and the sea, so that it can come out of them. */
function drawFigures(renderer: PieceRenderer, figures: Figure[], opacity: number): void {
  const { sheet, display } = renderer.world;
  const { left, top, width } = display.view;
  const corners: Point[] = [];
  const seen = figures.filter(({ name, x, y }) => {
    const size = sheet.size(name);
    const [across, down] = [size.width, size.height].map((length) => (length / 2 + BARBS) * ART_PIXEL);
    if (x + across < left || x - across > left + width || y + down < top) return false;
    return corners.push({ x: x - across, y: y - down }, { x: x + across, y: y + down });
  });
  if (seen.length)
    paintAround(
      renderer.layer(DEPTH.pipes, opacity),
      corners,
      (context) => paintFigures(context, sheet, seen),
      0,
    );
}

export function giantArt(renderer: PieceRenderer): PieceArt<GiantPiece> {
  const sea = seaArt(renderer);
  return (piece, instant, index) => {
    const { stage, run, tick } = instant;
    const [begin, end] = giantTicks(piece);
    if (tick < begin || tick > end) return;
    const show = showOf(piece, stage);
    const firstPiece = index - stage.pieces.indexOf(piece);
    const standing =
      piece.kind === 'fight' ? standingIn(piece, stage, { tick, seeds: run.seeds }, firstPiece) : undefined;
    const actors = show.actorsAt(Math.round(tick), standing?.ending === 'gotAway');
    const figures = standing
      ? wounded(show.plan.name, actors, standing, tick, renderer.world.reducedMotion)
      : actors;
    const bird = renderer.onScreen(tick);
    sea(piece, instant, index);
    drawFigures(
      renderer,
      figures.map((figure) => ({ ...figure, x: bird + figure.x })),
      progress(tick, end, end - FADE_TICKS),
    );
    for (const danger of show.dangers) drawDanger(renderer, danger, tick);
  };
}
