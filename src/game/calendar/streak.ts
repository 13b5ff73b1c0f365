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

/** Each day on which that day's Daily was tried, with the length of the run of days that it ends. */
function runsOf(days: Save['days']): { last: Moment; length: number }[] {
  let length = 0;
  return Object.values(days)
    .sort((a, b) => dayOf(a) - dayOf(b))
    .map((last, index, all) => {
      length = index && followsOn(all[index - 1], last) ? length + 1 : 1;
      return { last, length };
    });
}

function longestOf(runs: readonly { length: number }[]): number {
  return runs.reduce((most, { length }) => Math.max(most, length), 0);
}

export function longestStreak(days: Save['days']): number {
  return longestOf(runsOf(days));
}

/** A run that lies in the future is not the current one. */
export function streaks(days: Save['days'], now: Moment): { current: number; longest: number } {
  const runs = runsOf(days);
  const alive = runs.filter(({ last }) => hasCome(last, now) && followsOn(last, now));
  return { current: longestOf(alive), longest: longestOf(runs) };
}

/** The days in a row up to a date. It is 0 if that date was not flown on its day. */
export function streakOn(days: Save['days'], date = ''): number {
  return runsOf(days).find(({ last }) => last === days[date])?.length ?? 0;
}
