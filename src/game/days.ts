/** What a date holds: a Daily that is a stage, or the 30-gate one that was flown before there were any. */

import { wrap } from '../engine/math.ts';
import { dayOfDate } from './dates.ts';
import { daily } from './modes/daily.ts';
import { courseKey, SPEEDS } from './save/courses.ts';
import type { CourseRecord, Save } from './save/save.ts';

/** All that the calendar needs of the mode, whose stages load after it. */
export const STAGED_DAILY = { id: 'daily20', gates: 20 } as const;
const FIRST_DAILY = '2027-01-01';
const A_MONDAY = '2027-01-04';

/** Monday first. Links name only a date, so this order is fixed. */
const TWISTS = [
  'sliding-doors',
  'beach-day',
  'thermals',
  'bounce-house',
  'fireflies',
  'dust-devils',
  'slow-sunday',
] as const;
export type TwistId = (typeof TWISTS)[number];

export function dailyTwist(date: string): TwistId {
  return TWISTS[wrap(dayOfDate(date) - dayOfDate(A_MONDAY), TWISTS.length)];
}

export function dailyNumber(date: string): number {
  return dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1;
}

export interface DayRecord extends CourseRecord {
  gates: number;
  speed: number;
}

/** The day's finish, or else how far it has come, at the speed preferred or else the fastest flown. */
export function dayRecord(save: Save, name: string, preferred: number): DayRecord | undefined {
  const flown = [STAGED_DAILY, daily].flatMap((mode) =>
    [preferred, ...SPEEDS].flatMap((speed) => {
      const key = courseKey({ mode, name }, speed);
      const record = save.courses[key];
      return record?.tries
        ? { ...record, ...(record.clearedIn ? {} : save.underway[key]), gates: mode.gates, speed }
        : [];
    }),
  );
  return flown.find(({ clearedIn }) => clearedIn) ?? flown[0];
}
