/** A flock is the birds that links have brought to one course. A link can be forged, so they never change a record. */

import { completed } from '../../engine/slices.ts';
import { scoring } from '../flight/flight.ts';
import type { LinkedBird } from '../link/body.ts';
import type { Course } from '../rules/course.ts';
import { flockKey, type NamedCourse } from '../save/courses.ts';
import { birdKey, laterNamed, mergeBirds, mergeIn } from '../save/merge.ts';
import { type Change, type FlockBird, mapValues, type Save, timestampAfter } from '../save/save.ts';

type Removal = Save['removals'][string];

/** Scores a linked bird by flying it. */
export function scoreBird(course: Course, bird: LinkedBird): FlockBird {
  return { ...bird, ...completed(scoring(course, bird.flaps)) };
}

function removalKey(course: NamedCourse, bird: FlockBird): string {
  return `${birdKey(bird)}:${flockKey(course)}`;
}

function isRemoved(save: Save, course: NamedCourse, bird: FlockBird): boolean {
  return save.removals[removalKey(course, bird)]?.value ?? false;
}

/** Best first, the removed ones included. */
export function everyBirdOn(save: Save, course: NamedCourse): FlockBird[] {
  return save.flocks[flockKey(course)]?.birds ?? [];
}

export function flockOn(save: Save, course: NamedCourse): FlockBird[] {
  return everyBirdOn(save, course).filter((bird) => !isRemoved(save, course, bird));
}

export function removedFrom(save: Save, course: Course): FlockBird[] {
  return everyBirdOn(save, course).filter((bird) => isRemoved(save, course, bird));
}

/** The flock's birds that do not carry the player's own tag. */
export function friendsOn(save: Save, course: NamedCourse): FlockBird[] {
  return flockOn(save, course).filter(({ tag }) => !save.tags[tag]);
}

/** The scores that a flight is ranked among as it goes. A stage has none, since crashes are known only at its finish. */
export function rivalsOn(save: Save, course: Course): number[] {
  return course.stage ? [] : friendsOn(save, course).map(({ score }) => score);
}

function mark(
  course: Course,
  birds: readonly FlockBird[],
  removal: Omit<Removal, 'at'>,
  now: number,
): Change {
  return ({ removals }) => ({
    removals: Object.fromEntries(
      birds
        .map((bird) => removalKey(course, bird))
        .map((key) => [key, { ...removal, at: timestampAfter(removals[key], now) }]),
    ),
  });
}

/** Removes birds, or brings them back. */
export function setRemoved(course: Course, birds: readonly FlockBird[], value: boolean, now: number): Change {
  return mark(course, birds, { value }, now);
}

/** Takes a stage off the Workshop's shelf, or puts it back. It can be there with no bird. */
export function setStageRemoved(course: Course, value: boolean, now: number): Change {
  const key = flockKey(course);
  return ({ removals }) =>
    course.stage && value !== !!removals[key]?.value
      ? { removals: { [key]: { value, at: timestampAfter(removals[key], now) } } }
      : {};
}

export function removeFlock(course: Course, birds: readonly FlockBird[], now: number): Change {
  return (save) => ({
    removals: {
      ...mark(course, birds, { value: true, withFlock: true }, now)(save).removals,
      ...setStageRemoved(course, true, now)(save).removals,
    },
  });
}

/** A removed bird stays out, however often it is passed on, unless it only went with its whole flock. */
export function joinFlock(course: Course, birds: readonly FlockBird[], now: number): Change {
  return (save) => {
    const returning = birds.filter((bird) => save.removals[removalKey(course, bird)]?.withFlock);
    return {
      ...setRemoved(course, returning, false, now)(save),
      ...mergeIn({ flocks: { [flockKey(course)]: { at: now, birds: mergeBirds(birds) } } })(save),
    };
  };
}

/** Gives each player their latest name in every flock, since a link brings it to only one. */
export const spreadNames: Change = ({ flocks }) => {
  const latest = new Map<number, FlockBird>();
  for (const { birds } of Object.values(flocks))
    for (const bird of birds) latest.set(bird.tag, laterNamed(latest.get(bird.tag) ?? bird, bird));
  const renamed = (bird: FlockBird): FlockBird => {
    const { name, namedAt } = latest.get(bird.tag) ?? bird;
    return name === bird.name ? bird : { ...bird, name, namedAt };
  };
  const stale = Object.entries(flocks).filter(([, { birds }]) =>
    birds.some((bird) => renamed(bird) !== bird),
  );
  return {
    flocks: mapValues(Object.fromEntries(stale), ({ at, birds }) => ({ at, birds: birds.map(renamed) })),
  };
};

/** Dates a course's flock, if it has one, so that the last flown is listed first. */
export function touchFlock(course: Course, now: number): Change {
  return (save) => {
    const flock = save.flocks[flockKey(course)];
    return flock ? mergeIn({ flocks: { [flockKey(course)]: { ...flock, at: now } } })(save) : {};
  };
}
