import type { Context } from '../../canvas/cached-canvas.ts';
import type { Circle } from '../../game/stages/pieces/kind.ts';
import type { Sheet, SpriteName } from '../art.ts';
import { toArt } from '../effects/effect.ts';

/** A sprite at a point in world pixels. It kills if it has a radius. */
export interface Figure extends Circle {
  name: SpriteName;
  pose: number;
}

/** In art pixels. */
const LARGEST_SMALL_BARBS = 6;

/** Whatever kills stands on barbs. Like figures in a row get theirs first, so a heap has them only round its edge. */
export function paintFigures(context: Context, sheet: Sheet, figures: readonly Figure[]): void {
  for (const [index, { name, x, y, pose }] of figures.entries()) {
    for (let like = index; figures[index - 1]?.name !== name && figures[like]?.name === name; like++) {
      const radius = toArt(figures[like].radius);
      const barbs = radius > LARGEST_SMALL_BARBS ? 'bigBarbs' : 'barbs';
      if (radius) sheet.drawCentred(context, barbs, toArt(figures[like].x), toArt(figures[like].y), radius);
    }
    sheet.drawCentred(context, name, toArt(x), toArt(y), pose);
  }
}
