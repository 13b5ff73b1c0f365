/** The words on a picture or a clip. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { isolated } from '../../canvas/compositing.ts';
import type { Point } from '../../engine/math.ts';
import { INK } from '../../render/art.ts';

export const GOLD = '#ffd23f';
/** The game's letters are this many of their own pixels high. */
const FONT_PIXELS = 10;

/** `x` and `y` are on the baseline. A line that is wider than `width` is made smaller. */
export interface Line extends Point {
  size: number;
  width: number;
  colour?: string;
  align?: CanvasTextAlign;
}

function fontOf(size: number): string {
  return `${size}px Flock, sans-serif`;
}

/** One line, in an outline of ink. */
export function letter(context: Context, text: string, line: Line): void {
  const { x, y, width, colour = '#fff', align = 'center' } = line;
  isolated(context, () => {
    context.font = fontOf(line.size);
    const size = line.size * Math.min(1, width / context.measureText(text).width);
    const pixel = size / FONT_PIXELS;
    Object.assign(context, {
      font: fontOf(size),
      textAlign: align,
      fillStyle: colour,
      strokeStyle: INK,
      lineWidth: 2 * pixel,
      miterLimit: 2,
    });
    for (const drop of [pixel / 2, 0]) context.strokeText(text, x, y + drop);
    context.fillText(text, x, y);
  });
}
