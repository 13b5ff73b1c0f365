import { TURN } from '../engine/math.ts';
import { polygonPath, type Shape } from './clipping.ts';

export const rectangle: Shape = (x, y, radius) => {
  const path = new Path2D();
  path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  return path;
};

export const star: Shape = (x, y, radius) =>
  polygonPath(
    Array.from({ length: 10 }, (_, i) => {
      const reach = i % 2 ? radius / 2 : radius;
      return { x: x + Math.sin((i * TURN) / 10) * reach, y: y - Math.cos((i * TURN) / 10) * reach };
    }),
  );
