import { orRefusal, Refusal } from '../input/refusal.ts';
import { modeById } from '../modes/index.ts';
import { type Course, createCourse } from '../rules/course.ts';
import type { Save } from '../save/save.ts';
import { flockOn } from './flock.ts';

/** The course with a `flockKey`. A later release may have stored a mode or a stage that this one does not know. */
export function courseByKey(key: string): Course | undefined {
  const [id] = key.split(':');
  const mode = modeById(id);
  const course = mode && orRefusal(() => createCourse(mode, key.slice(id.length + 1)));
  return course instanceof Refusal ? undefined : course;
}

/** The courses whose flocks were flown or received since a time, the latest first. */
export function flockCourses(save: Save, since = 0): Course[] {
  return Object.entries(save.flocks)
    .filter(([, { at }]) => at >= since)
    .sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([key]) => courseByKey(key) ?? [])
    .filter((course) => flockOn(save, course).length);
}
