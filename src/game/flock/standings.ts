import { compareFlights } from '../flight/flight.ts';
import type { Course } from '../rules/course.ts';
import { courseRecord, SPEEDS } from '../save/courses.ts';
import { dailyProgress } from '../save/daily-progress.ts';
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
  // A Daily has one score, whatever other speeds an import brings.
  const dailyFinish = dailyProgress(save, course);
  const own = (dailyFinish ? [dailyFinish.speed] : SPEEDS).flatMap((speed): Standing[] => {
    const { flaps, score, ticks, crashes, seeds } = courseRecord(save, course, speed);
    return flaps ? [{ ...player, speed, flaps, score, ticks, crashes, seeds, whose: 'own' }] : [];
  });
  const others = flock.flatMap((bird): Standing[] => {
    if (!save.tags[bird.tag]) return [{ ...bird, whose: 'friend' }];
    const isEcho = own.some((mine) => mine.speed === bird.speed && compareFlights(mine, bird) >= 0);
    return isEcho ? [] : [{ ...bird, whose: 'namesake' }];
  });
  return [...own, ...others].sort(bestFirst);
}
