import { clipped } from '../../canvas/clipping.ts';
import { randomAt } from '../../engine/random.ts';
import { INK } from '../art.ts';
import { every, fillBand, type Mural, type Place, tileAll, tileEnds, within } from './mural.ts';

/** From the air inward: each colour, and the depth at which it begins. It is the bat's own violet. */
const MOSS: [colour: string, depth: number][] = [
  ['#ecc8ff', 1],
  ['#bd84f5', 2],
];
const MOSS_SHADOW = '#8250d0';
/** How far the rock falls away in each of its last columns, which rounds its corners. */
const CORNER = [5, 3, 2, 1, 1];

/** The roof and the floor together, each cut back by `depth`. It is a staircase, so that no pixel is blurred. */
function rockPath(
  { left, right, top, bottom }: Mural,
  rooms: readonly number[][],
  depth: (x: number) => number,
): Path2D {
  const path = new Path2D();
  for (const [side, far] of [top, bottom].entries()) {
    path.moveTo(left, far);
    for (const [column, room] of rooms.entries()) {
      const x = left + column;
      const y = room[side] + (side ? 1 : -1) * (depth(x) + (CORNER[Math.min(column, right - 1 - x)] ?? 0));
      path.lineTo(x, y);
      path.lineTo(x + 1, y);
    }
    path.lineTo(right, far);
  }
  return path;
}

/** The moss hangs into the rock in soft lobes. */
function lobeAt(x: number): number {
  return 4 + Math.round(3 * Math.abs(Math.sin(x / 3.5)));
}

/** Round stones under a soft moss, where a tunnel that kills has bricks and a hard white edge. */
export const cave: Place = {
  back(mural) {
    const { context, sheet, top, bottom } = mural;
    within(mural, () => {
      if (mural.highContrast) return fillBand(mural, '#000', top, bottom);
      tileAll(mural, 'caveWall');
      fillBand(mural, '#120c2260', top, bottom);
      every(mural, 36, (x, index) =>
        sheet.draw(
          context,
          'crystals',
          x + 24 * randomAt(1, index),
          20 + 160 * randomAt(2, index),
          index % 2,
        ),
      );
    });
    tileEnds(mural, 'caveRim', [top, bottom], 5);
  },
  front(mural) {
    const { context, left, right } = mural;
    const rooms = Array.from({ length: right - left }, (_, column) => [...mural.roomAt(left + column)]);
    const fill = (colour: string, depth: (x: number) => number): void => {
      context.fillStyle = colour;
      context.fill(rockPath(mural, rooms, depth));
    };
    fill(INK, () => 0);
    within({ ...mural, left: left + 1, right: right - 1 }, () => {
      for (const [colour, depth] of MOSS) fill(colour, () => depth);
      fill(MOSS_SHADOW, (x) => lobeAt(x) - 1);
      clipped(
        context,
        rockPath(mural, rooms, (x) => lobeAt(x) + 1),
        () => tileAll(mural, 'rock'),
      );
    });
  },
};
