import { inOutQuad } from './easing.ts';
import { lerp, progress } from './math.ts';

/** In order of time. */
export type Keyframes = readonly (readonly [time: number, value: number])[];

/** Eases from each keyframe to the next. Before the first and after the last, it holds still. */
export function valueAt(keyframes: Keyframes, time: number): number {
  const next = keyframes.findIndex(([at]) => at > time);
  if (next === 0) return keyframes[0][1];
  if (next < 0) return keyframes[keyframes.length - 1][1];
  const [[start, from], [end, to]] = [keyframes[next - 1], keyframes[next]];
  return lerp(from, to, inOutQuad(progress(time, start, end)));
}
