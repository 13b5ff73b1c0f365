import type { Context } from '../../canvas/cached-canvas.ts';
import { type Point, progress } from '../../engine/math.ts';
import type { Danger } from '../../game/stages/giants/giant.ts';
import { type GiantPiece, giantTicks } from '../../game/stages/giants/plans.ts';
import { showOf } from '../../game/stages/giants/show.ts';
import { standingIn } from '../../game/stages/giants/standing.ts';
import { DEPTH, type Sheet } from '../art.ts';
import { paintAround, toArt } from '../effects/effect.ts';
import { ART_PIXEL } from '../view.ts';
import { type Figure, paintFigures } from './figures.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';
import { seaArt } from './sea.ts';
import { wounded } from './wounds.ts';

/** In world pixels: how far barbs reach past what they go round. */
const BARBS = 16;
/** Whatever is left of it in a wide window fades away over its last ticks. */
const FADE_TICKS = 60;
/** A danger's mark comes and goes over this many ticks, so that it never flashes. */
const MARK_FADE_TICKS = 14;
const MARK_OPACITY = 0.5;
/** Beyond the window, for a shake to reveal. */
const SLACK = 16;

/** A danger as a frame shows it: the corners of its band, in world pixels. */
interface Mark {
  from: Point;
  to: Point;
  /** The y of its sign. */
  middle: number;
  opacity: number;
}

function marksOf(renderer: PieceRenderer, dangers: readonly Danger[], tick: number): Mark[] {
  const { sheet, display } = renderer.world;
  const [x, half] = [renderer.onScreen(tick), (sheet.size('danger').width * ART_PIXEL) / 2];
  return dangers
    .filter(({ from, until }) => tick > from && tick < until)
    .map(({ from, until, top, bottom }) => ({
      // A tall window has sky above the world's top, which must not look safe.
      from: { x: x - half, y: top || display.view.top - SLACK },
      to: { x: x + half, y: bottom },
      middle: (top + bottom) / 2,
      opacity: progress(tick, from, from + MARK_FADE_TICKS) * progress(tick, until, until - MARK_FADE_TICKS),
    }));
}

/** A striped band, taped off at both ends, with a sign. */
function paintMark(context: Context, sheet: Sheet, { from, to, middle, opacity }: Mark): void {
  const [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map(toArt);
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.globalAlpha = opacity * MARK_OPACITY;
  for (let y = top; y < bottom; y += sheet.size('danger').height) sheet.draw(context, 'danger', left, y);
  context.globalAlpha = opacity;
  for (const y of [top, bottom - sheet.size('dangerTape').height]) sheet.draw(context, 'dangerTape', left, y);
  sheet.drawCentred(context, 'warning', (left + right) / 2, toArt(middle));
  context.restore();
}

/** All of a giant is painted on one layer, behind the ground and the sea, so that it can come out of them. */
function draw(renderer: PieceRenderer, marks: Mark[], figures: Figure[], opacity: number): void {
  const { sheet, display } = renderer.world;
  const { left, top, width } = display.view;
  const corners = marks.flatMap(({ from, to }) => [from, to]);
  const seen: Figure[] = [];
  for (const figure of figures) {
    const { name, x, y } = figure;
    const size = sheet.size(name);
    const [across, down] = [size.width, size.height].map(
      (length) => Math.max((length * ART_PIXEL) / 2, figure.radius) + BARBS,
    );
    if (x + across < left || x - across > left + width || y + down < top) continue;
    seen.push(figure);
    corners.push({ x: x - across, y: y - down }, { x: x + across, y: y + down });
  }
  if (!corners.length) return;
  const paint = (context: Context): void => {
    for (const mark of marks) paintMark(context, sheet, mark);
    paintFigures(context, sheet, seen);
  };
  paintAround(renderer.layer(DEPTH.pipes, opacity), corners, paint, 0);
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
    draw(
      renderer,
      marksOf(renderer, show.dangers, tick),
      figures.map((figure) => ({ ...figure, x: bird + figure.x })),
      progress(tick, end, end - FADE_TICKS),
    );
  };
}
