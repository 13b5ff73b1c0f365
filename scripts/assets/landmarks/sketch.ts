/** Drawings made of plain shapes, so that one drawing gives a picture of any size. x is from the middle, and y is up from the ground. */

import { TURN, wrap } from '../../../src/engine/math.ts';
import type { Colour } from '../palette.ts';
import { Picture } from '../picture.ts';

type Paint = Colour | ((x: number, y: number) => Colour);
/** A colour where the shape is, or `null` where it cuts away what is behind. */
export type Shape = (x: number, y: number, pixel: number) => Colour | null | false;

/** No drawing reaches further. */
const REACH = 50;
const TALLEST = 104;

function shape(paint: Paint | null, covers: (x: number, y: number, pixel: number) => boolean): Shape {
  return (x, y, pixel) => covers(x, y, pixel) && (typeof paint === 'function' ? paint(x, y) : paint);
}

/** Narrows or widens from `below` to `above`, which are half widths. */
export function taper(
  paint: Paint | null,
  middle: number,
  bottom: number,
  top: number,
  below: number,
  above = below,
): Shape {
  return shape(
    paint,
    (x, y) =>
      y >= bottom &&
      y < top &&
      Math.abs(x - middle) < below + ((above - below) * (y - bottom)) / (top - bottom),
  );
}

export function oval(paint: Paint | null, middle: number, level: number, across: number, up = across): Shape {
  return shape(paint, (x, y) => Math.hypot((x - middle) / across, (y - level) / up) < 1);
}

/** The upper half of an oval. */
export function dome(
  paint: Paint | null,
  middle: number,
  bottom: number,
  across: number,
  up = across,
): Shape {
  return (x, y, pixel) => y >= bottom && oval(paint, middle, bottom, across, up)(x, y, pixel);
}

/** A door or a window with a round top. */
export function arch(paint: Paint | null, middle: number, bottom: number, top: number, half: number): Shape {
  return shape(paint, (x, y) => y >= bottom && Math.hypot(x - middle, Math.max(0, y - top + half)) < half);
}

function edges(points: string): number[][] {
  const corners = points.split(' ').map((corner) => corner.split(',').map(Number));
  return corners.map((corner, index) => [...corner, ...corners[(index + 1) % corners.length]]);
}

/** `points` is as in SVG: "x,y x,y". */
export function polygon(paint: Paint | null, points: string): Shape {
  const sides = edges(points);
  return shape(
    paint,
    (x, y) =>
      sides.filter(([ax, ay, bx, by]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay))
        .length %
        2 ===
      1,
  );
}

/** It is never thinner than a pixel, so it survives in a small picture. */
export function line(paint: Paint, width: number, points: string): Shape {
  const lengths = edges(points).slice(0, -1);
  return shape(paint, (x, y, pixel) =>
    lengths.some(([ax, ay, bx, by]) => {
      const [dx, dy] = [bx - ax, by - ay];
      const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
      return Math.hypot(x - ax - along * dx - 0.1, y - ay - along * dy - 0.1) < Math.max(width, pixel) / 2;
    }),
  );
}

/** Shapes at even turns round a point. */
export function around(
  count: number,
  [middle, level]: number[],
  radius: number,
  draw: (x: number, y: number, index: number) => Shape[],
  phase = 0.5,
): Shape[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + phase) / count) * TURN;
    return draw(middle + radius * Math.cos(angle), level + radius * Math.sin(angle), index);
  }).flat();
}

/** Lit on the left, and shaded to the right of a line that may lean. */
export function lit(light: Paint, shade: Paint, from: number, lean = 0): Paint {
  return (x, y) => {
    const paint = x < from + lean * y ? light : shade;
    return typeof paint === 'function' ? paint(x, y) : paint;
  };
}

/** Level bands: `second` takes the first `thickness` of each period. */
export function bands(first: Colour, second: Colour, period: number, thickness = 1): Paint {
  return (_, y) => (wrap(y, period) < thickness ? second : first);
}

export function bricks(brick: Colour, mortar: Colour, size = 5): Paint {
  return (x, y) =>
    wrap(y, size) < 1 || wrap(x + size * Math.floor(y / size), 2 * size) < 1 ? mortar : brick;
}

/** Later shapes lie in front. The picture is trimmed to what is drawn. */
export function rasterise(shapes: Shape[], scale: number): Picture {
  const [half, height] = [REACH, TALLEST].map((length) => Math.ceil(length * scale));
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  const whole = new Picture(2 * half, height, (column, row) => {
    const [x, y] = [(column + 0.5 - half) / scale, (height - row - 0.5) / scale];
    const colour = shapes.findLast((each) => each(x, y, 1 / scale) !== false)?.(x, y, 1 / scale);
    if (!colour) return false;
    columns.add(column);
    rows.add(row);
    return colour;
  });
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return new Picture(Math.max(...columns) + 1 - left, height - top, (x, y) => whole.at(left + x, top + y));
}
