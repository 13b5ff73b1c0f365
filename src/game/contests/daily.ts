import { dateOf } from '../calendar/dates.ts';
import { dailyNumber, dayRecord } from '../calendar/days.ts';
import { daily } from '../modes/daily.ts';
import { daily30 } from '../modes/daily-30.ts';
import { type Course, createCourse } from '../rules/course.ts';
import type { Save } from '../save/save.ts';
import type { Challenge } from './contest.ts';
import { fixedChallenge } from './fixed.ts';

/** Whichever Daily is today's when the try begins. */
export const todaysDaily: Challenge = (speed, now) =>
  fixedChallenge(createCourse(daily, dateOf(now)))(speed, now);

/** A past day is flown again as it was first flown. */
export function dailyFor(save: Save, date: string): Course {
  const gates = dayRecord(save, date, 0)?.gates ?? (dailyNumber(date) > 0 ? daily : daily30).gates;
  return createCourse(gates === daily30.gates ? daily30 : daily, date);
}
