/** The Daily of each date: today's kind of stage, the earlier kind, or the retired one of 30 gates. */

import { daily } from '../modes/daily.ts';
import { daily20 } from '../modes/daily-20.ts';
import { daily30 } from '../modes/daily-30.ts';
import type { Mode } from '../modes/mode.ts';
import type { Course } from '../rules/course.ts';
import { createCourse } from '../rules/course.ts';
import { courseKey, type NamedCourse, SPEEDS } from '../save/courses.ts';
import { begunAs, dailyProgress } from '../save/daily-progress.ts';
import type { Save } from '../save/save.ts';
import type { Flight } from '../save/schema.ts';
import { daily20Twist, dailyTwist, type Twist20Id, type TwistId } from '../stages/daily-twists.ts';
import { dayOfDate } from './dates.ts';

const FIRST_DAILY = '2027-01-01';

const FIRST_FROM_STRETCHES = '2027-01-04';

/** The kind of stage that a date has, for this player. */
export function dailyModeOn(save: Save, date: string): Mode {
  const begun = begunAs(save, date);
  return (begun ? begun === daily20.id : date < FIRST_FROM_STRETCHES) ? daily20 : daily;
}

export function twistOf({ mode, name }: NamedCourse): TwistId | Twist20Id {
  return mode.id === daily20.id ? daily20Twist(name) : dailyTwist(name);
}

export function dailyNumber(date: string): number {
  return dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1;
}

export interface DayRecord extends Flight {
  gates: number;
  speed: number;
  /** The tries that a finish took, or 0 if there is none. */
  clearedIn: number;
}

/** The day's finish, or else how far it has come. A Daily of 30 gates is shown at the speed preferred, if flown so. */
export function dayRecord(save: Save, name: string, preferred: number): DayRecord | undefined {
  const kind = dailyModeOn(save, name);
  const attempt = dailyProgress(save, { mode: kind, name });
  const tried = [kind, daily30].flatMap((mode) =>
    [preferred, ...SPEEDS].flatMap((speed) => {
      const record = save.courses[courseKey({ mode, name }, speed)];
      return record?.tries ? { ...record, gates: mode.gates, speed } : [];
    }),
  );
  const flown = attempt ? [{ clearedIn: 0, ...attempt, gates: daily.gates }, ...tried] : tried;
  return flown.find(({ clearedIn }) => clearedIn) ?? flown[0];
}

/** A past day is flown again as it was first flown. */
export function dailyFor(save: Save, date: string): Course {
  const gates = dayRecord(save, date, 0)?.gates ?? (dailyNumber(date) > 0 ? daily : daily30).gates;
  return createCourse(gates === daily30.gates ? daily30 : dailyModeOn(save, date), date);
}
