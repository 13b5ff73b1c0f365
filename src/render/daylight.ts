import { lerp, progress, wrap } from '../engine/math.ts';

export type Rgb = readonly number[];

export interface Daylight {
  /** Changes whenever the colours do. */
  key: string;
  zenith: Rgb;
  horizon: Rgb;
  /** The light on the backdrop, and the brighter light on land and pipes, which must stay easy to see. */
  far: string;
  near: string;
  /** How strongly stars and windows shine, 0…1. */
  night: number;
}

/** Hours are counted in gates. */
export const DAY_LENGTH = 48;

/** Zenith, horizon, far light, near light, night. */
const DAY = [58, 166, 238, 178, 236, 248, 255, 255, 255, 255, 255, 255, 0];
const DUSK = [88, 78, 170, 255, 176, 130, 244, 168, 170, 255, 232, 208, 0.2];
const NIGHT = [16, 16, 56, 58, 58, 128, 78, 84, 150, 214, 204, 240, 1];
const GOLDEN = [92, 142, 236, 255, 222, 190, 255, 226, 210, 255, 244, 230, 0];
const HIGH_CONTRAST = [0, 0, 0, 0, 0, 0, 28, 28, 40, 255, 255, 255, 0];

const HOURS: [hour: number, colours: number[]][] = [
  [0, DAY],
  [7, DAY],
  [10, GOLDEN],
  [14, DUSK],
  [21, NIGHT],
  [33, NIGHT],
  [38, DUSK],
  [41, GOLDEN],
  [45, DAY],
  [DAY_LENGTH, DAY],
];
/** Light changes in steps too small to notice, because each step repaints every layer. */
const STEPS_PER_HOUR = 3;

export function daylightAt(hour: number, highContrast: boolean): Daylight {
  const stepped = wrap(Math.round(hour * STEPS_PER_HOUR) / STEPS_PER_HOUR, DAY_LENGTH);
  const next = HOURS.findIndex(([start]) => start > stepped);
  const [start, from] = HOURS[next - 1];
  const [end, to] = HOURS[next];
  const values = highContrast ? HIGH_CONTRAST : mix(from, to, progress(stepped, start, end));
  const [zenith, horizon, far, near] = [0, 3, 6, 9].map((i) => values.slice(i, i + 3));
  return { key: values.join(), zenith, horizon, far: css(far), near: css(near), night: values[12] };
}

export function mix(from: Rgb, to: Rgb, share: number): number[] {
  return from.map((value, i) => lerp(value, to[i], share));
}

export function css(colour: Rgb): string {
  return `rgb(${colour.map(Math.round)})`;
}
