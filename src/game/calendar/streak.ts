import type { Save } from '../save/save.ts';
import { dayOf, type Moment } from './dates.ts';

/** Flying east can skip a date, so the next day is also judged by the clock that was left behind. */
function followsOn(last: Moment, next: Moment): boolean {
  return Math.min(dayOf(next), dayOf({ at: next.at, zone: last.zone })) <= dayOf(last) + 1;
}

/** Flying west can put a flown day in tomorrow. Any further ahead, a clock was wrong. */
function hasCome(flown: Moment, now: Moment): boolean {
  return dayOf(flown) <= dayOf(now) + 1;
}

/** Runs of days on which that day's Daily was tried. A run that lies in the future is not the current one. */
export function streaks(days: Save['days'], now: Moment): { current: number; longest: number } {
  let current = 0;
  let longest = 0;
  let length = 0;
  let last: Moment | undefined;
  for (const flown of Object.values(days).sort((a, b) => dayOf(a) - dayOf(b))) {
    length = last && followsOn(last, flown) ? length + 1 : 1;
    last = flown;
    longest = Math.max(longest, length);
    if (hasCome(flown, now) && followsOn(flown, now)) current = Math.max(current, length);
  }
  return { current, longest };
}
