import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { TURN, wrap } from '../../engine/math.ts';
import type { Emitter } from '../../engine/particles.ts';
import { worldX } from '../../game/stages/pieces/kind.ts';
import { UPDRAFT_HALF_WIDTH, type Updraft } from '../../game/stages/pieces/updraft.ts';
import { DEPTH, type Sheet } from '../art.ts';
import { ART_PIXEL } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';
import { SAND_KINDS, Sand } from './sand.ts';

const UP = -TURN / 4;
/** In art pixels. */
const WIDTH = (2 * UPDRAFT_HALF_WIDTH) / ART_PIXEL;
const GRAIN: Emitter = {
  count: 1,
  speed: [110, 190],
  life: [1.2, 2],
  kinds: SAND_KINDS,
  direction: [UP - 0.02, UP + 0.02],
};
const ARROW_SPACING = 44;
/** Fewer than three arrows a second pass any point, so they cannot flicker. */
const ARROW_SPEED = 36;
/** Every group of arrows gains one for each step of this much lift. */
const LIFT_PER_ARROW = 55;

function paintColumn(context: Context, sheet: Sheet, lift: number, time: number): void {
  const { height } = context.canvas;
  context.fillStyle = lift > 0 ? '#fff3d148' : '#43406e58';
  context.fillRect(0, 0, WIDTH, height);
  context.fillStyle = '#fff3d1b0';
  for (const x of [0, WIDTH - 1]) context.fillRect(x, 0, 1, height);
  context.globalAlpha = 0.6;
  for (let y = -wrap(time * ARROW_SPEED, ARROW_SPACING); y < height; y += ARROW_SPACING) {
    for (let arrow = 0; arrow < Math.abs(lift) / LIFT_PER_ARROW; arrow++)
      sheet.drawCentred(context, 'windArrow', WIDTH / 2, y + 6 * arrow);
  }
}

/** A column of blowing sand with arrows in it. One that blows down is the same, darker and upside down. */
export function updraftArt(renderer: PieceRenderer): PieceArt<Updraft> {
  const sand = new Sand((grains, _, random) =>
    grains.emit(
      GRAIN,
      { x: random() * WIDTH, y: renderer.column.height * Math.min(1, 0.4 + random()) },
      random,
    ),
  );
  const picture = new CachedCanvas();
  return (piece, { showTime }) => {
    const x = worldX(piece);
    if (!renderer.sees(x, UPDRAFT_HALF_WIDTH)) return;
    const { top, height } = renderer.column;
    const layer = renderer.layer(DEPTH.backdrop);
    const { pose, turn } = renderer.nextWind(showTime);
    picture.paint(pose, WIDTH, height, (context) => sand.paint(context, showTime));
    layer.paint(`${piece.lift} ${turn}`, WIDTH, height, (context) => {
      paintColumn(context, renderer.world.sheet, piece.lift, showTime);

      context.drawImage(picture.source, 0, 0);
    });
    layer.place(renderer.onScreen(x) - UPDRAFT_HALF_WIDTH, top, piece.lift < 0 ? 'scaleY(-1)' : '');
  };
}
