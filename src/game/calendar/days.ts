/** What a date holds: a Daily that is a stage, or the 30-gate one that was flown before there were any. */

import { daily } from '../modes/daily.ts';
import { daily30 } from '../modes/daily-30.ts';
import { courseKey, SPEEDS } from '../save/courses.ts';
import type { CourseRecord, Save } from '../save/save.ts';
import { dayOfDate } from './dates.ts';

const FIRST_DAILY = '2027-01-01';

export function dailyNumber(date: string): number {
  return dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1;
}

export interface DayRecord extends CourseRecord {
  gates: number;
  speed: number;
}

/** The day's finish, or else how far it has come, at the speed preferred or else the fastest flown. */
export function dayRecord(save: Save, name: string, preferred: number): DayRecord | undefined {
  const flown = [daily, daily30].flatMap((mode) =>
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
