/** Stages that other people made. */

import { everyBirdOn, flockOn, friendsOn, joinFlock, removeFlock, setStageRemoved } from '../flock/flock.ts';
import { journey } from '../modes/journey.ts';
import type { Course } from '../rules/course.ts';
import { flockKey, type NamedCourse } from '../save/courses.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change, Save } from '../save/save.ts';
import { stageNumberOf } from '../stages/journey/index.ts';

const FLOCK_PREFIX: string = flockKey({ mode: journey, name: '' });

/** Keeps the stage that a link or an address has brought. Any other course needs no keeping. */
export function noteArrival(course: Course, now: number): Change[] {
  if (course.mode.id !== journey.id || stageNumberOf(course)) return [];
  return [mergeIn({ arrivals: { [course.name]: now } }), setStageRemoved(course, false, now)];
}

/** Takes a stage off its shelf with its flock, or else puts both back. */
export function shelving(course: Course, removes: boolean, now: number): Change {
  return (save) => {
    if (removes) return removeFlock(course, flockOn(save, course), now)(save);
    const birds = everyBirdOn(save, course);
    const flock = birds.length ? joinFlock(course, birds, now)(save) : {};
    return {
      ...flock,
      removals: { ...flock.removals, ...setStageRemoved(course, false, now)(save).removals },
    };
  };
}

/** A deletion holds the date of the removal that it makes final, so the stage can still come and go again. */
function deletionKey(course: NamedCourse): string {
  return `deleted:${flockKey(course)}`;
}

/** Whether the stage is off its shelf, and can be brought back. */
export function isRemoved(save: Save, course: NamedCourse): boolean {
  const removal = save.removals[flockKey(course)];
  return !!removal?.value && removal.at !== save.removals[deletionKey(course)]?.at && !isKept(save, course);
}

/** Takes these stages off the shelf of removed ones, unless they have been brought back meanwhile. */
export function emptyArrivals(courses: readonly NamedCourse[]): Change {
  return (save) => ({
    removals: Object.fromEntries(
      courses
        .filter((course) => isRemoved(save, course))
        .map((course) => [deletionKey(course), save.removals[flockKey(course)]]),
    ),
  });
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

export function isKept(save: Save, course: NamedCourse): boolean {
  const isOnShelf = course.name in save.arrivals && !save.removals[flockKey(course)]?.value;
  return isOnShelf || friendsOn(save, course).length > 0;
}
