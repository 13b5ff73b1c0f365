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

/**
 * Whatever kills is drawn on a ring of barbs. A run of figures with one sprite has all its barbs drawn first, so a
 * heap of snowballs shows them only round its edge.
 */
export function paintFigures(context: Context, sheet: Sheet, figures: readonly Figure[]): void {
  const paintBarbs = ({ x, y, radius }: Figure): void => {
    const size = toArt(radius);
    if (size)
      sheet.drawCentred(context, size > LARGEST_SMALL_BARBS ? 'bigBarbs' : 'barbs', toArt(x), toArt(y), size);
  };
  for (const [index, { name, x, y, pose }] of figures.entries()) {
    const beginsRun = figures[index - 1]?.name !== name;
    for (let next = index; beginsRun && figures[next]?.name === name; next++) paintBarbs(figures[next]);
    sheet.drawCentred(context, name, toArt(x), toArt(y), pose);
  }
}
