import { clamp, type Point } from './math.ts';

/** A closed path: the last point joins the first. */
export type Polygon = readonly Point[];

/**
 * The distance from (x, y) to the polygon, 0 inside it. A circle touches the polygon when this is at
 * most its radius. The nearest point of the outline is written to `nearest`.
 */
export function distanceToPolygon(polygon: Polygon, x: number, y: number, nearest?: Point): number {
  let least = Infinity;
  let inside = false;
  let from = polygon[polygon.length - 1];
  for (const to of polygon) {
    const edgeX = to.x - from.x;
    const edgeY = to.y - from.y;
    const along = clamp(
      ((x - from.x) * edgeX + (y - from.y) * edgeY) / (edgeX * edgeX + edgeY * edgeY),
      0,
      1,
    );
    const awayX = x - from.x - edgeX * along;
    const awayY = y - from.y - edgeY * along;
    const squared = awayX * awayX + awayY * awayY;
    if (squared < least) {
      least = squared;
      if (nearest) {
        nearest.x = x - awayX;
        nearest.y = y - awayY;
      }
    }
    // A ray to the right crosses the outline an odd number of times only from inside.
    if (from.y > y !== to.y > y && x < from.x + (edgeX * (y - from.y)) / edgeY) inside = !inside;
    from = to;
  }
  return inside ? 0 : Math.sqrt(least);
}
