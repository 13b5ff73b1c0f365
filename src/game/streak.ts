import { dayOf, type Moment } from './dates.ts';
import type { Save } from './save/save.ts';

/** Flying east can skip a date, so the next day is also judged by the clock that was left behind. */
function followsOn(day: number, zone: number, next: Moment): boolean {
  return Math.min(dayOf(next), dayOf({ at: next.at, zone })) <= day + 1;
}

/** Runs of days on which that day's Daily was tried. Days that lie ahead after a clock change still count. */
export function streaks(days: Save['days'], now: Moment): { current: number; longest: number } {
  let current = 0;
  let longest = 0;
  let length = 0;
  let last: { day: number; zone: number } | undefined;
  for (const moment of Object.values(days).sort((a, b) => dayOf(a) - dayOf(b))) {
    length = last && followsOn(last.day, last.zone, moment) ? length + 1 : 1;
    last = { day: dayOf(moment), zone: moment.zone };
    longest = Math.max(longest, length);
    if (followsOn(last.day, last.zone, now)) current = Math.max(current, length);
  }
  return { current, longest };
}
