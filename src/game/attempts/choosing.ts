/** The contest that a course with a name stands for. */

import type { Random } from '../../engine/random.ts';
import { dateOf, type Moment } from '../calendar/dates.ts';
import { dailyOn, isOtherVersion } from '../calendar/days.ts';
import { type Course, freshCourse } from '../rules/course.ts';
import { attemptOn } from '../save/daily-progress.ts';
import type { Save } from '../save/schema.ts';
import type { Contest } from './contest.ts';

export function contestOn(save: Save, course: Course): Contest {
  const kind = course.stage ? 'stage' : 'fixed';
  if (isOtherVersion(save, course)) return { kind, course, isOtherVersion: true };
  if (!course.date || !course.stage) return { kind, course };
  const stored = attemptOn(save, course);
  return stored?.finishedAt ? { kind: 'repeat', course } : { kind: 'daily', course, stored };
}

export function todaysDaily(save: Save, now: Moment): Contest {
  return { ...contestOn(save, dailyOn(save, dateOf(now))), followsDate: true };
}

/** The same choice, as the save and the date now have it. */
export function reopen(
  { course, followsDate, rematchWith, speed }: Contest,
  save: Save,
  now: Moment,
): Contest {
  return {
    ...contestOn(save, followsDate ? dailyOn(save, dateOf(now)) : course),
    rematchWith,
    ...(speed && { speed }),
  };
}

/** Only an endless mode has new courses of the same kind. */
export function canRematch({ gates }: Course): boolean {
  return gates === Infinity;
}

/** A new course to set a score on. It stays for every try, as it will for the friend. */
export function rematch({ mode }: Course, friend: string, random: Random): Contest {
  return { kind: 'fixed', course: freshCourse(mode, random), rematchWith: friend };
}
