import type { Painter } from '../canvas/cached-canvas.ts';
import { lerp } from '../engine/math.ts';

export type Rgb = readonly number[];

export interface Daylight {
  /** Changes whenever the colours do. */
  key: string;
  zenith: Rgb;
  horizon: Rgb;
  /** The light on the backdrop, and the brighter light on pipes, which must stay easy to see. */
  far: string;
  near: string;
  soil: string;
  /** A translucent colour over the backdrop. */
  haze?: string;
  /** How strongly stars and windows shine, 0…1. */
  night: number;
  paintStars?: Painter;
}

export const NOON: Daylight = {
  key: 'noon',
  zenith: [58, 166, 238],
  horizon: [178, 236, 248],
  far: '#fff',
  near: '#fff',
  soil: '#fff',
  night: 0,
};

export const HIGH_CONTRAST: Daylight = {
  ...NOON,
  key: 'contrast',
  zenith: [0, 0, 0],
  horizon: [0, 0, 0],
  far: '#1c1c28',
};

export function mix(from: Rgb, to: Rgb, share: number): number[] {
  return from.map((value, i) => lerp(value, to[i], share));
}

export function css(colour: Rgb): string {
  return `rgb(${colour.map(Math.round)})`;
}
