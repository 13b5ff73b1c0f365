import type { Shape } from './clipping.ts';

/** A circle of whole pixels, for a clip that would otherwise have a soft edge. */
export const pixelCircle: Shape = (x, y, radius) => {
  const path = new Path2D();
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius * radius - (row + 0.5) ** 2));
    path.rect(x - half, y + row, 2 * half, 1);
  }
  return path;
};
