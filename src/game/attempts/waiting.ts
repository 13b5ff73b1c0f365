/** What the Daily and Migration share: a flight that waits in the save, and goes on in any tab. */

import { flightOf } from '../flight/flight.ts';
import { type Flyer, flyerAtStart } from '../flight/flyer.ts';
import { resume } from '../flight/resume.ts';
import { flockKey } from '../save/courses.ts';
import type { Underway } from '../save/schema.ts';
import type { Contest, Flown } from './contest.ts';

export function flyerTakingUp({ course, stored }: Contest): Flyer {
  return stored ? resume(course, stored) : flyerAtStart(course);
}

/** All of its record but the count of writes. */
export function underwayOf(flown: Flown): Omit<Underway, 'revision'> {
  const { contest, speed, crashes } = flown;
  return { ...flightOf(contest.course, flown), course: flockKey(contest.course), speed, crashes };
}

/** Tells whether a record is the flight as this tab last read or wrote it. If not, another tab has flown since. */
export function isAsLeft(contest: Contest, lastSaved?: Flown): (record?: Underway) => boolean {
  const own = lastSaved ? underwayOf(lastSaved) : contest.stored;
  return (record) =>
    (['course', 'flaps', 'ticks'] as const).every((field) => record?.[field] === own?.[field]);
}
