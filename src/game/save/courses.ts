/** What a save holds on fixed courses. */

import type { Mode } from '../modes/mode.ts';
import { FULL_SPEED, SLOWEST_SPEED } from './limits.ts';
import { mergeIn } from './merge.ts';
import { type Change, type CourseRecord, modeKey, type Save } from './save.ts';

export interface NamedCourse {
  mode: Pick<Mode, 'id'>;
  name: string;
}

/** Every speed that a record can be kept under, fastest first. */
export const SPEEDS: number[] = Array.from(
  { length: FULL_SPEED - SLOWEST_SPEED + 1 },
  (_, i) => FULL_SPEED - i,
);

export function courseKey(course: NamedCourse, speed: number): string {
  return `${modeKey(course.mode, speed)}:${course.name}`;
}

export function flockKey(course: NamedCourse): string {
  return `${course.mode.id}:${course.name}`;
}

export const NO_RECORD: CourseRecord = { flaps: '', score: 0, ticks: 0, tries: 0, clearedIn: 0 };

export function courseRecord(save: Save, course: NamedCourse, speed: number): CourseRecord {
  return save.courses[courseKey(course, speed)] ?? NO_RECORD;
}

/** Keeps a changed record where it is the better one. */
export function improveCourse(
  course: NamedCourse,
  speed: number,
  change: (record: CourseRecord) => Partial<CourseRecord>,
): Change {
  return (save) => {
    // No later flight is that first finish.
    const { finishedAt: _, ...record } = courseRecord(save, course, speed);
    return mergeIn({ courses: { [courseKey(course, speed)]: { ...record, ...change(record) } } })(save);
  };
}

/** The speed to show a course's record at: the player's own if they flew it so, or else the fastest that they did. */
export function speedFlown(save: Save, course: NamedCourse, preferred: number): number {
  return [preferred, ...SPEEDS].find((speed) => courseKey(course, speed) in save.courses) ?? preferred;
}

/** The best score among the records. Stages are left out, since restarts let anyone pass every gate. */
export function bestOf(records: readonly CourseRecord[]): number {
  return records.reduce(
    (best, { score, crashes }) => (crashes === undefined ? Math.max(best, score) : best),
    0,
  );
}

/** Leaves out Migration's records, whose gates are not passed on one life. */
export function onOneLife<Value>(table: Record<string, Value>): Value[] {
  return Object.keys(table).flatMap((key) => (key.startsWith('migration@') ? [] : table[key]));
}

export function bestOnFixedCourse({ courses }: Save): number {
  return bestOf(onOneLife(courses));
}

/** The records of a mode's fixed courses at one speed. */
export function recordsOf(save: Save, mode: Mode, speed: number): CourseRecord[] {
  const prefix = `${modeKey(mode, speed)}:`;
  return Object.keys(save.courses).flatMap((key) => (key.startsWith(prefix) ? save.courses[key] : []));
}
