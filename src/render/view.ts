import type { View } from '../canvas/display.ts';
import { WORLD_HEIGHT, WORLD_WIDTH } from '../game/rules/constants.ts';

/** World pixels per pixel of art. */
export const ART_PIXEL = 2;
/** Where spare room goes: mostly to the sky, and mostly ahead of the bird. */
const SHARE_ABOVE = 0.85;
const SHARE_BEHIND = 0.25;
/** In CSS pixels. A sliver of a window shows a part of the world, or it would need pipes and sky without end. */
const SHORTEST_SIDE = 200;

/** Fills the window with at least the whole world, at a whole number of device pixels per art pixel. */
export function fitView(cssWidth: number, cssHeight: number, ratio: number): View {
  const [across, down] = [cssWidth, cssHeight].map((side) => Math.max(side, SHORTEST_SIDE));
  const room = Math.min(across / WORLD_WIDTH, down / WORLD_HEIGHT) * ratio * ART_PIXEL;
  const scale = (Math.floor(room) || room) / ART_PIXEL / ratio;
  const width = cssWidth / scale;
  const height = cssHeight / scale;
  const spare = (length: number): number => -Math.floor(length / ART_PIXEL) * ART_PIXEL;
  return {
    left: spare((width - WORLD_WIDTH) * SHARE_BEHIND),
    top: spare((height - WORLD_HEIGHT) * SHARE_ABOVE),
    width,
    height,
    scale,
    ratio,
  };
}

/** The art pixels that cover a length of world. */
export function inArtPixels(length: number): number {
  return Math.ceil(length / ART_PIXEL);
}
