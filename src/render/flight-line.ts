/** A flight as a line of dots. */

import type { Context } from '../canvas/cached-canvas.ts';
import type { Point } from '../engine/math.ts';
import { copyRun, fly, type Run } from '../game/rules/run.ts';
import { INK } from './art.ts';
import { toArt } from './effects/effect.ts';

export const DOT = '## ##';
/** In world pixels. */
const DOT_SPACING = 9;

/** Evenly spaced points along a flight, with x as its distance. */
export function trace(from: Run, flaps: readonly number[], start: number, goal: number): Point[] {
  const run = fly(copyRun(from), flaps, start);
  const points = [{ x: run.distance, y: run.y }];
  while (!run.ending && run.distance < goal) {
    const last = points[points.length - 1];
    fly(run, flaps, run.tick + 1);
    if (Math.hypot(run.distance - last.x, run.y - last.y) >= DOT_SPACING)
      points.push({ x: run.distance, y: run.y });
  }
  return points;
}

/** Rows of `#`, centred on a point, with an outline. */
export function stamp(context: Context, { x, y }: Point, colour: string, shape: string): void {
  const rows = shape.split(' ');
  const [left, top] = [toArt(x) - (rows[0].length >> 1), toArt(y) - (rows.length >> 1)];
  for (const outline of [1, 0]) {
    context.fillStyle = outline ? INK : colour;
    for (const [row, cells] of rows.entries()) {
      for (let column = cells.indexOf('#'); column >= 0; column = cells.indexOf('#', column + 1)) {
        context.fillRect(left + column - outline, top + row, 1 + 2 * outline, 1);
        context.fillRect(left + column, top + row - outline, 1, 1 + 2 * outline);
      }
    }
  }
}
