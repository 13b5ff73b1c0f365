/** How a clip is cut: a run-up, its highlight in slow motion, what followed, and the dare. */

import { type SlowMotion, scaleAt } from '../../engine/clock.ts';
import { progress } from '../../engine/math.ts';
import { secondsTo } from '../rules/timing.ts';
import type { Highlight } from './highlight.ts';

/** Its times are in seconds of the clip. */
export interface Cut {
  firstTick: number;
  slowsAt: number;
  dareAt: number;
  seconds: number;
}

export const FRAMES_PER_SECOND = 30;
const SLOW_MOTION: SlowMotion = { scale: 0.2, seconds: 2.2, easeIn: 0.35, easeOut: 0.4 };
/** In game seconds before the highlight. */
const [RUN_UP, SLOWS_BEFORE] = [3.4, 0.34];
/** A giant takes a while to fall, and a crashed bird none. */
const FOLLOW_THROUGH: Record<Highlight['kind'], number> = {
  knockout: 2.4,
  overtake: 1.4,
  blow: 1.4,
  form: 1.4,
  graze: 1.4,
  crash: 0.8,
  finish: 1.4,
};
const DARE_SECONDS = 2.2;
const SHORTEST = 6;

/** The latest tick that is so many game seconds before a highlight, or else the flight's first. */
export function tickBefore({ run: { course, tick } }: Highlight, seconds: number): number {
  let first = tick;
  while (first > 0 && secondsTo(course, tick) - secondsTo(course, first) < seconds) first--;
  return first;
}

export function cutFor(highlight: Highlight): Cut {
  const { course, tick } = highlight.run;
  const firstTick = tickBefore(highlight, RUN_UP);
  const slowsAt = Math.max(0, secondsTo(course, tick) - secondsTo(course, firstTick) - SLOWS_BEFORE);
  const dareAt = slowsAt + SLOW_MOTION.seconds + FOLLOW_THROUGH[highlight.kind];
  return { firstTick, slowsAt, dareAt, seconds: Math.max(SHORTEST, dareAt + DARE_SECONDS) };
}

/** Game seconds in a second of the clip. */
export function paceAt({ slowsAt }: Cut, seconds: number): number {
  return scaleAt(SLOW_MOTION, seconds - slowsAt);
}

/** How far the camera has closed in, 0…1. It does so as time slows. */
export function closenessAt(cut: Cut, seconds: number): number {
  return progress(paceAt(cut, seconds), 1, SLOW_MOTION.scale);
}
