import { GIANT_HIT } from './bird-state.ts';
import { TICKS_PER_SECOND } from './constants.ts';
import type { Course } from './course.ts';
import { startRun, step } from './run.ts';

/** The clock stands still this long as a blow lands on a giant. No tick is lost or added. */
export const HIT_STOP_SECONDS = 0.12;

/** How fast the world runs at a tick: 1, or less under an hourglass. */
export function timeScaleAt({ stage }: Course, tick: number): number {
  return stage?.timeScale(tick) ?? 1;
}

/** The game time from the first press to the start of a tick. */
export function secondsTo({ stage }: Course, tick: number): number {
  return (stage?.pace.startOf(tick) ?? tick) / TICKS_PER_SECOND;
}

/** The ticks that a flight begins only after a hit-stop. */
function hitStopsIn(course: Course, flaps: readonly number[]): number[] {
  const [run, flapping] = [startRun(course), new Set(flaps)];
  const ticks: number[] = [];
  while (course.terrain && !run.ending)
    if (step(run, flapping.has(run.tick)) & GIANT_HIT) ticks.push(run.tick);
  return ticks;
}

/** When to press for each flap, in ms from the first: in the middle of its tick, which leaves room on both sides. */
export function pressTimes(course: Course, flaps: readonly number[]): number[] {
  const stops = hitStopsIn(course, flaps);
  return flaps.map((tick) => {
    const stopped = HIT_STOP_SECONDS * stops.filter((stop) => stop <= tick).length;
    return tick && Math.round(((secondsTo(course, tick) + secondsTo(course, tick + 1)) / 2 + stopped) * 1000);
  });
}
