import type { Polygon } from '../../engine/geometry.ts';
import { TURN } from '../../engine/math.ts';
import type { Context } from './cached-canvas.ts';
import { isolated } from './compositing.ts';

export type Shape = (x: number, y: number, radius: number) => Path2D;

export function polygonPath(polygon: Polygon): Path2D {
  const path = new Path2D();
  for (const { x, y } of polygon) path.lineTo(x, y);
  path.closePath();
  return path;
}

export const circle: Shape = (x, y, radius) => {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
};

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

export function clipped(context: Context, region: Path2D, draw: () => void): void {
  isolated(context, () => {
    context.clip(region);
    draw();
  });
}
