import { type Course, createCourse } from '../course.ts';
import { dateOf } from '../dates.ts';
import { dailyNumber, dayRecord } from '../days.ts';
import { daily } from '../modes/daily.ts';
import { daily20 } from '../modes/daily20.ts';
import type { Save } from '../save/save.ts';
import type { Challenge } from './contest.ts';
import { fixedChallenge } from './fixed.ts';

/** Whichever Daily is today's when the try begins. */
export const todaysDaily: Challenge = (speed, now) =>
  fixedChallenge(createCourse(daily20, dateOf(now)))(speed, now);

/** A past day is flown again as it was first flown. */
export function dailyFor(save: Save, date: string): Course {
  const gates = dayRecord(save, date, 0)?.gates ?? (dailyNumber(date) > 0 ? daily20 : daily).gates;
  return createCourse(gates === daily.gates ? daily : daily20, date);
}
