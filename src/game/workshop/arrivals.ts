/** Stages that other people made. */

import { everyBirdOn, flockOn, friendsOn, removeFlock, setRemoved } from '../flock/flock.ts';
import { journey } from '../modes/journey.ts';
import type { Course } from '../rules/course.ts';
import { flockKey, type NamedCourse } from '../save/courses.ts';
import { mergeIn } from '../save/merge.ts';
import { type Change, type Save, timestampAfter } from '../save/save.ts';

const FLOCK_PREFIX: string = flockKey({ mode: journey, name: '' });

function markRemoved(course: Course, value: boolean, now: number): Change {
  const key = flockKey(course);
  return ({ removals }) =>
    value || removals[key] ? { removals: { [key]: { value, at: timestampAfter(removals[key], now) } } } : {};
}

/** Keeps the stage that a link or an address has brought. Any other course needs no keeping. */
export function noteArrival(course: Course, now: number): Change[] {
  if (course.mode.id !== journey.id) return [];
  return [mergeIn({ arrivals: { [course.name]: now } }), markRemoved(course, false, now)];
}

/** Returns what takes a stage off its shelf with its flock, or else puts both back. */
export function shelving(save: Save, course: Course): (isRemoved: boolean, now: number) => Change[] {
  const birds = flockOn(save, course);
  return (isRemoved, now) => [
    isRemoved ? removeFlock(course, birds, now) : setRemoved(course, birds, false, now),
    markRemoved(course, isRemoved, now),
  ];
}

/** Where the save has no note of that, it is when the stage was last flown or received. */
export function arrivedAt({ arrivals, flocks }: Save, name: string): number {
  return arrivals[name] ?? flocks[FLOCK_PREFIX + name].at;
}

/** The name of every stage that came or has a flock, the latest first. */
export function arrivedNames(save: Save): string[] {
  const flocked = Object.keys(save.flocks).flatMap((key) =>
    key.startsWith(FLOCK_PREFIX) ? key.slice(FLOCK_PREFIX.length) : [],
  );
  return [...new Set([...Object.keys(save.arrivals), ...flocked])]
    .map((name) => ({ name, at: arrivedAt(save, name) }))
    .sort((a, b) => b.at - a.at)
    .map(({ name }) => name);
}

/** A stage that came with friends stays for as long as one of them does. */
export function isKept(save: Save, course: NamedCourse): boolean {
  if (everyBirdOn(save, course).some(({ tag }) => !save.tags[tag])) return friendsOn(save, course).length > 0;
  return course.name in save.arrivals && !save.removals[flockKey(course)]?.value;
}
