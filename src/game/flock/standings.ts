import { compareFlights } from '../flight/ranking.ts';
import type { Course } from '../rules/course.ts';
import { courseRecord, SPEEDS } from '../save/courses.ts';
import { attemptOn } from '../save/daily-progress.ts';
import { bestFirst } from '../save/merge.ts';
import { type FlockBird, type Save, settingsOf } from '../save/save.ts';
import { flockOn } from './flock.ts';
import { nameOrder, ownTag } from './identity.ts';

/** A `namesake` is a bird that came by link with the player's own tag. It may be their other device, or a forgery. */
export type Whose = 'own' | 'friend' | 'namesake';

export interface Standing extends FlockBird {
  whose: Whose;
}

/** The player's own bests on a course and everyone in its flock, best first. */
export function standings(
  save: Save,
  course: Course,
  flock: FlockBird[] = flockOn(save, course),
): Standing[] {
  const { name, look } = settingsOf(save);
  const player = { tag: ownTag(save, course), name, namedAt: nameOrder(save), look };
  const attempt = attemptOn(save, course);
  // A Daily has one score, and none until it is finished.
  const flights = attempt
    ? [attempt].filter(({ finishedAt }) => finishedAt)
    : SPEEDS.map((speed) => ({ ...courseRecord(save, course, speed), speed }));
  const own = flights.flatMap(({ speed, flaps, score, ticks, crashes, seeds }): Standing[] =>
    flaps ? [{ ...player, speed, flaps, score, ticks, crashes, seeds, whose: 'own' }] : [],
  );
  const others = flock.flatMap((bird): Standing[] => {
    if (!save.tags[bird.tag]) return [{ ...bird, whose: 'friend' }];
    const isEcho = own.some((mine) => mine.speed === bird.speed && compareFlights(mine, bird) >= 0);
    return isEcho ? [] : [{ ...bird, whose: 'namesake' }];
  });
  return [...own, ...others].sort(bestFirst);
}
