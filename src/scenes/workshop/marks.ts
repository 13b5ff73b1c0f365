/** What the editor draws over the game's picture. Every x is a distance along the course. */

import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { isolated } from '../../canvas/compositing.ts';
import { Layer } from '../../canvas/display.ts';
import type { Point } from '../../engine/math.ts';
import { BIRD_X, GROUND_Y, PIPE_HALF_WIDTH } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { kindOf, piecesOf } from '../../game/stages/pieces/index.ts';
import { stretchOf } from '../../game/stages/pieces/kind.ts';
import type { EditorState } from '../../game/workshop/editor-state.ts';
import { gateAt, partAt, type Spot, valuesAt } from '../../game/workshop/edits.ts';
import { handleOf, LIP_MIDDLE, lipsOf, spotsOf } from '../../game/workshop/handles.ts';
import type { Snag } from '../../game/workshop/survey.ts';
import { DEPTH } from '../../render/art.ts';
import { toArt } from '../../render/effects/effect.ts';
import { DOT, stamp } from '../../render/flight-line.ts';
import { ART_PIXEL, inArtPixels } from '../../render/view.ts';
import type { World } from '../../render/world.ts';
import { paintPart } from './icons.ts';

const GOLD = '#ffd23f';
const RED = '#e8433f';
const CROSS = '##...## ###.### .#####. ..###.. .#####. ###.### ##...##';
const QUERY = '.#####. ####### ##...## ....### ...###. ..###.. ..##... . ..##... ..##...';
const ARROWS = '..#.. .###. ##### . ##### .###. ..#..';
const CORNER = '#### #... #... #...';
/** The layer is this much wider than the window, and is painted again only when the view has moved so far. */
const SPARE = 160;
const PIECE_REACH = 22;
/** In art pixels, from a stencil's middle to its edge. */
const STENCIL = 4;

function fillBox(
  context: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  context.fillStyle = colour;
  context.fillRect(toArt(x), toArt(y), toArt(width), toArt(height));
}

/** A small shape that is stamped once and then copied, which is far quicker. */
function stencil(colour: string, shape: string): (context: Context, at: Point) => void {
  const middle = { x: STENCIL * ART_PIXEL, y: STENCIL * ART_PIXEL };
  const size = 2 * STENCIL + 1;
  const picture = new CachedCanvas().paint(shape, size, size, (own) => stamp(own, middle, colour, shape));
  return (context, { x, y }) => context.drawImage(picture.source, toArt(x) - STENCIL, toArt(y) - STENCIL);
}

function paintCorners(context: Context, { x, y }: Point, across: number, down: number): void {
  for (const right of [-1, 1])
    for (const below of [-1, 1])
      isolated(context, () => {
        context.translate(toArt(x), toArt(y));
        context.scale(-right, -below);
        stamp(context, { x: -across, y: -down }, GOLD, CORNER);
      });
}

export class Marks {
  #world: World;
  #editor: EditorState;
  #layer: Layer;
  #dot = stencil('#fff', DOT);
  #arrows = stencil('#fff', ARROWS);
  #goldArrows = stencil(GOLD, ARROWS);
  #shown: unknown[] = [];

  constructor(world: World, editor: EditorState) {
    this.#world = world;
    this.#editor = editor;
    this.#layer = new Layer(world.display, DEPTH.effects, ART_PIXEL);
    this.#layer.canvas.className = 'marks';
  }

  draw(camera: number, snag?: Snag): void {
    const { view } = this.#world.display;
    const { stage, chosen } = this.#editor;
    const from = Math.floor((camera + view.left - BIRD_X) / SPARE) * SPARE;
    const width = view.width + SPARE;
    const inputs = [from, stage, chosen, snag];
    if (inputs.some((each, index) => each !== this.#shown[index])) this.#shown = inputs;
    this.#layer.paint(this.#shown, inArtPixels(width), inArtPixels(GROUND_Y - view.top), (context) => {
      context.translate(-toArt(from), -toArt(view.top));
      this.#paint(context, ({ x }) => x > from - SPARE && x < from + width + SPARE, snag);
    });
    this.#layer.place(BIRD_X + from - camera, view.top);
  }

  remove(): void {
    this.#layer.remove();
  }

  #paint(context: Context, isNear: (place: { x: number }) => boolean, snag?: Snag): void {
    const { stage, chosen, trails } = this.#editor;
    const { top } = this.#world.display.view;
    for (const [from, to] of piecesOf(stage.pieces, 'lantern').map(stretchOf))
      fillBox(context, '#08061c60', from, top, to - from, GROUND_Y - top);
    for (const { points, crashed } of trails) {
      for (const point of points.filter(isNear)) this.#dot(context, point);
      if (crashed) stamp(context, points[points.length - 1], RED, CROSS);
    }
    for (const spot of spotsOf(stage))
      if (isNear({ x: gateDistance(gateAt(stage, spot)) })) this.#paintHandle(context, spot);
    if (snag) {
      fillBox(context, `${RED}70`, snag.x - 12, top, 24, GROUND_Y - top);
      stamp(context, snag, '#fff', QUERY);
    }
    if (!chosen) return;
    const { opening } = valuesAt(stage, chosen);
    const [across, down] = opening
      ? [PIPE_HALF_WIDTH + 4, opening / 2 + 2 * LIP_MIDDLE]
      : [PIECE_REACH, PIECE_REACH - 4];
    paintCorners(context, handleOf(stage, chosen), across, down);
  }

  /** Arrows on a gate's lips, a token for a piece with no one place, and a ball's likeness at the top of its bounce. */
  #paintHandle(context: Context, spot: Spot): void {
    const { stage, chosen } = this.#editor;
    const { x, y } = handleOf(stage, spot);
    const part = partAt(stage, spot);
    const { opening = 0, y: height, lift = 0 } = valuesAt(stage, spot);
    if (part === 'gate') {
      const isChosen = chosen?.row === spot.row && chosen.index === spot.index;
      // They mark the lips at rest, and would hang in the air beside pipes that move.
      if (!isChosen && stage.pieces.some((piece) => piece.gate === spot.index && kindOf(piece).sway)) return;
      const paintArrows = isChosen ? this.#goldArrows : this.#arrows;
      const lips = lipsOf(stage.gates[spot.index]);
      for (const side of lips) paintArrows(context, { x, y: y + side * (opening / 2 + LIP_MIDDLE) });
      if (!lips.length) paintArrows(context, { x, y });
    } else if (height === undefined) {
      fillBox(context, '#fff', x - 20, y - 20, 40, 40);
      fillBox(context, '#3b3473', x - 18, y - 18, 36, 36);
      // A wind that blows down has its arrow upside down.
      const flip = lift < 0 ? -1 : 1;
      isolated(context, () => {
        context.scale(1, flip);
        paintPart(context, this.#world.sheet, part, { x, y: y * flip });
      });
    } else if (part === 'ball') {
      context.globalAlpha = 0.55;
      paintPart(context, this.#world.sheet, part, { x, y });
      context.globalAlpha = 1;
    }
  }
}
