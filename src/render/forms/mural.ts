/** What the painter of a form's place is given. All its lengths are in art pixels, and each x is along the course. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { clipped } from '../../canvas/clipping.ts';
import { isolated } from '../../canvas/compositing.ts';
import type { Range } from '../../game/stages/pieces/kind.ts';
import type { ScenerySprite, Sheet } from '../art.ts';

export interface Mural {
  context: Context;
  sheet: Sheet;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** It counts up a few times a second, for whatever sways. */
  pose: number;
  highContrast: boolean;
  /** How dark the land's sky is, 0…1. */
  night: number;
  /** The y of the safe roof and floor. */
  roomAt(x: number): Range;
}

export interface Place {
  /** Behind the pipes. */
  back(mural: Mural): void;
  /** Over the pipes and the ground, and behind birds and hazards. */
  front?(mural: Mural): void;
}

export function fillBand({ context, left, right }: Mural, colour: string, top: number, bottom: number): void {
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, bottom - top);
}

/** Keeps `draw` between the place's two ends. */
export function within({ context, left, right, top, bottom }: Mural, draw: () => void): void {
  clipped(context, new Path2D(`M${left} ${top}H${right}V${bottom}H${left}`), draw);
}

/** Calls back with each multiple of `spacing` that could begin something so wide in the place, and with its number. */
export function every(
  { left, right }: Mural,
  spacing: number,
  draw: (x: number, index: number) => void,
): void {
  for (let index = Math.floor(left / spacing); index * spacing < right; index++) draw(index * spacing, index);
}

export function tileRow(mural: Mural, sprite: ScenerySprite, y: number, frame = 0): void {
  every(mural, mural.sheet.size(sprite).width, (x) => mural.sheet.draw(mural.context, sprite, x, y, frame));
}

export function tileAll(mural: Mural, sprite: ScenerySprite): void {
  const { height } = mural.sheet.size(sprite);
  for (let y = Math.floor(mural.top / height) * height; y < mural.bottom; y += height)
    tileRow(mural, sprite, y);
}

/** Stacks a sprite down both ends, facing out. Its first `outside` columns lie beyond the end. */
export function tileEnds(
  mural: Mural,
  sprite: ScenerySprite,
  [top, bottom]: Range,
  outside: number,
  frame = 0,
): void {
  const { context, sheet, left, right } = mural;
  const { height } = sheet.size(sprite);
  for (const [x, facing] of [
    [left, 1],
    [right, -1],
  ])
    isolated(context, () => {
      context.transform(facing, 0, 0, 1, x, 0);
      for (let y = top; y < bottom; y += height) sheet.draw(context, sprite, -outside, y, frame);
    });
}
