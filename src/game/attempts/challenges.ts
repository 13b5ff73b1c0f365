/** The ways to fly a course that has a name. */

import type { Random } from '../../engine/random.ts';
import { dateOf } from '../calendar/dates.ts';
import { dailyModeOn } from '../calendar/days.ts';
import type { Course } from '../rules/course.ts';
import { createCourse, freshCourse } from '../rules/course.ts';

import type { Challenge } from './attempt.ts';
import { DailyAttempt } from './daily.ts';
import { FixedAttempt } from './fixed.ts';
import { StageAttempt } from './stage.ts';

function attemptClassFor({ stage, mode }: Course): typeof FixedAttempt {
  if (!stage) return FixedAttempt;
  return mode.dated ? DailyAttempt : StageAttempt;
}

export function fixedChallenge(course: Course, rematchWith?: string): Challenge {
  const Kind = attemptClassFor(course);
  const challenge: Challenge = (store, now) => new Kind(store, course, now, challenge, rematchWith);
  return challenge;
}

/** Whichever Daily is today's when the attempt begins. */
export const todaysDaily: Challenge = (store, now) =>
  fixedChallenge(createCourse(dailyModeOn(store.save, dateOf(now)), dateOf(now)))(store, now);

/** Only an endless mode has new courses of the same kind. */
export function canRematch({ gates }: Course): boolean {
  return gates === Infinity;
}

/** A new course to set a score on. It stays for every try, as it will for the friend. */
export function rematchChallenge({ mode }: Course, friend: string, random: Random): Challenge {
  return fixedChallenge(freshCourse(mode, random), friend);
}
