import type { Context, Painter } from '../../canvas/cached-canvas.ts';
import type { Layer } from '../../canvas/display.ts';
import type { Bodies } from '../../engine/bodies.ts';
import type { Point } from '../../engine/math.ts';
import { ART_PIXEL } from '../view.ts';

/** One kind of decoration, which moves in world pixels and is drawn in art pixels. It never touches a run. */
export interface Effect {
  /** Its particles. An effect with none alive is skipped. */
  readonly bodies: readonly Bodies[];
  /** Whether it will add bodies later by itself. */
  readonly hasMore?: boolean;
  /** `scrolled` is how far the camera moved in these game seconds. */
  update(seconds: number, scrolled: number): void;
  draw(context: Context): void;
  clear(): void;
}

/** Gold, white, pink, green, blue and orange: the kinds of a glowing particle. */
export const SPARK_COLOURS = ['#ffd23f', '#ffffff', '#ff6f9c', '#93de3f', '#54d8f5', '#ff7a33'];

/** Keeps bodies with the course as the camera moves on. */
export function scroll({ x, count }: Bodies, distance: number): void {
  for (let i = 0; i < count; i++) x[i] -= distance;
}

/** The nearest pixel of art. */
export function toArt(worldPixels: number): number {
  return Math.round(worldPixels / ART_PIXEL);
}

/** In art pixels. A canvas grows by whole tiles and shrinks late, since each resizing costs a layout. */
const TILE = 32;
const MARGIN = 14;

function roomFor(length: number, room: number): number {
  return length <= room && room < length + 2 * TILE ? room : Math.ceil(length / TILE) * TILE;
}

/** Paints a layer just large enough for some points of the world, or hides it if there are none. */
export function paintAround(layer: Layer, points: readonly Point[], paint: Painter, margin = MARGIN): void {
  if (!points.length) {
    layer.hide();
    return;
  }
  let { x: minX, y: minY } = points[0];
  let { x: maxX, y: maxY } = points[0];
  for (const { x, y } of points) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }
  const left = toArt(minX) - margin;
  const top = toArt(minY) - margin;
  const width = roomFor(toArt(maxX) + margin - left, layer.width);
  const height = roomFor(toArt(maxY) + margin - top, layer.height);
  layer.paint(points, width, height, (context) => {
    context.translate(-left, -top);
    paint(context);
  });
  layer.place(left * ART_PIXEL, top * ART_PIXEL);
}
