import { TICKS_PER_SECOND } from './constants.ts';
import type { Course } from './course.ts';

/** How fast the world runs at a tick: 1, or less under an hourglass. */
export function timeScaleAt({ stage }: Course, tick: number): number {
  return stage?.timeScale(tick) ?? 1;
}

/** The game time from the first press to the start of a tick. */
export function secondsTo({ stage }: Course, tick: number): number {
  return (stage?.pace.startOf(tick) ?? tick) / TICKS_PER_SECOND;
}

/** When to press for each flap, in ms from the first: in the middle of its tick, which leaves room on both sides. */
export function pressTimes(course: Course, flaps: readonly number[]): number[] {
  return flaps.map((tick) =>
    tick ? Math.round(((secondsTo(course, tick) + secondsTo(course, tick + 1)) / 2) * 1000) : 0,
  );
}
