/** A date has one course: the one that the player began it on, or else the one that the game makes for it. */

import { GENERATORS } from '../content/index.ts';
import { courseByKey } from '../flock/courses.ts';
import { daily, dailyName } from '../modes/daily.ts';
import { daily20, daily30, dailyMix } from '../retired-dailies/modes.ts';
import { triedAt30 } from '../retired-dailies/records.ts';
import { type Course, createCourse } from '../rules/course.ts';
import { flockKey } from '../save/courses.ts';
import type { Flight, Save } from '../save/schema.ts';
import { daily20Twist, dailyTwist, type Twist20Id, type TwistId } from '../stages/daily-twists.ts';
import { packStage } from '../stages/packing.ts';
import { datesOfWeek, dayOfDate, weekOf } from './dates.ts';

const FIRST_DAILY = '2027-01-01';
const FIRST_FROM_STRETCHES = '2027-01-04';
const FIRST_FROM_EDITION_2 = '2027-01-05';

export function twistOf({ mode, date = '' }: Course): TwistId | Twist20Id {
  return mode === daily20 ? daily20Twist(date) : dailyTwist(date);
}

export function dailyNumber(date: string): number {
  return dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1;
}

export interface DayRecord extends Flight {
  /** By its `flockKey`. */
  course: string;
  gates: number;
  speed: number;
  /** The tries that a finish took, or 0 if there is none. */
  clearedIn: number;
}

/** The day's finish, or else how far it has come. */
export function dayRecord(save: Save, name: string): DayRecord | undefined {
  const [attempt, earlier] = [save.dailies[name], triedAt30(save, name)];
  const flown = [
    attempt && { ...attempt, clearedIn: Number(!!attempt.finishedAt) },
    earlier && { ...earlier, course: flockKey({ mode: daily30, name }), gates: daily30.gates },
  ];
  return flown.find((record) => record?.clearedIn) ?? flown.find(Boolean);
}

/** Each day of a date's week, from Monday, with the crashes of its finish if it has one. */
export function weekAround({ dailies }: Save, date: string): { date: string; crashes?: number }[] {
  return datesOfWeek(weekOf(date)).map((each) => ({
    date: each,
    crashes: dailies[each]?.finishedAt ? dailies[each].crashes : undefined,
  }));
}

/** The Daily that this release makes for a date. */
export function newDaily(date: string): Course {
  const { dailyMixStage, dailyStage } = GENERATORS.value;
  const stage = date < FIRST_FROM_EDITION_2 ? dailyMixStage(date) : dailyStage(date);
  return createCourse(daily, dailyName(date, stage));
}

function keyOn(save: Save, name: string): string {
  const begun = dayRecord(save, name);
  if (begun) return begun.course;
  if (name < FIRST_FROM_STRETCHES) return flockKey({ mode: name < FIRST_DAILY ? daily30 : daily20, name });
  // The birds of a link that an earlier release took in are still there to race.
  const awaited = flockKey({ mode: dailyMix, name });
  return awaited in save.flocks ? awaited : flockKey(newDaily(name));
}

export function dailyOn(save: Save, date: string): Course {
  // A later release may have begun it on a stage that this one cannot read.
  return courseByKey(keyOn(save, date)) ?? newDaily(date);
}

export function isOtherVersion(save: Save, course: Course): boolean {
  return !!course.date && keyOn(save, course.date) !== flockKey(course);
}

/** A link may name the player's own Daily in another way. Any other course stays as it is. */
export function asOwnDaily(save: Save, course: Course): Course {
  const rulesOf = ({ stage, mode }: Course): unknown => stage && `${mode.seedsBreakTies} ${packStage(stage)}`;
  const own = course.stage && course.date ? dailyOn(save, course.date) : course;
  return rulesOf(own) === rulesOf(course) ? own : course;
}
