import { orRefusal, Refusal } from '../input/refusal.ts';
import { modeById } from '../modes/index.ts';
import { type Course, createCourse } from '../rules/course.ts';
import type { Save } from '../save/save.ts';
import { flockOn } from './flock.ts';

/** The courses that have a flock, the last flown or received first. */
export function flockCourses(save: Save): Course[] {
  return Object.entries(save.flocks)
    .sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([key]) => {
      const [id] = key.split(':');
      const mode = modeById(id);
      // A later release may have stored a mode or a stage that this one does not know.
      const course = mode && orRefusal(() => createCourse(mode, key.slice(id.length + 1)));
      return course && !(course instanceof Refusal) ? [course] : [];
    })
    .filter((course) => flockOn(save, course).length);
}
