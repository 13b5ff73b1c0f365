/** The people whom links have brought, and whose turn it is with each. */

import { DAY_MS } from '../calendar/dates.ts';
import type { Course } from '../rules/course.ts';
import { speedFlown } from '../save/courses.ts';
import { type FlockBird, type Save, settingsOf } from '../save/save.ts';
import { flockCourses } from './courses.ts';
import { type Duel, duelsOn, roundOf } from './duel.ts';
import { friendsOn } from './flock.ts';

/** A dare that has been left this long is no longer waiting. */
const PATIENCE_MS = 7 * DAY_MS;

/** The player's turn is to fly or to send. */
export type Turn = 'fly' | 'send' | 'theirs';

export interface Friend {
  bird: FlockBird;
  /** Where the turn is, or else where the two last met. */
  course: Course;
  turn?: Turn;
}

function turnIn(save: Save, course: Course, duel: Duel): Turn | undefined {
  if (!duel.isSettled && (duel.standing === 'unflown' || duel.standing === 'behind')) return 'fly';
  if (roundOf(save, course, duel) === 'unsent' && duel.standing !== 'behind') return 'send';
  return duel.isSettled ? undefined : 'theirs';
}

function turns(save: Save, now: number): Friend[] {
  const { speed } = settingsOf(save);
  return flockCourses(save, now - PATIENCE_MS).flatMap((course) =>
    duelsOn(save, course, speedFlown(save, course, speed)).map((duel) => ({
      bird: duel.friend,
      course,
      turn: turnIn(save, course, duel),
    })),
  );
}

export function isWaiting({ turn }: Friend): boolean {
  return turn === 'fly' || turn === 'send';
}

function onceEach(meetings: readonly Friend[]): Friend[] {
  const byTag = new Map<number, Friend>();
  for (const each of meetings) if (!byTag.has(each.bird.tag)) byTag.set(each.bird.tag, each);
  return [...byTag.values()];
}

/** Those who wait for the player, the latest first. */
export function friendsWaiting(save: Save, now: number): Friend[] {
  return onceEach(turns(save, now).filter(isWaiting));
}

/** Those who wait come first. `courses` are those that have a flock, the latest first. */
export function friendsOf(save: Save, courses: readonly Course[], now: number): Friend[] {
  const met = courses.flatMap((course) => friendsOn(save, course).map((bird) => ({ bird, course })));
  return onceEach([...friendsWaiting(save, now), ...turns(save, now), ...met]);
}
