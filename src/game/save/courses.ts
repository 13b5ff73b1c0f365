import type { Course } from '../course.ts';
import type { Mode } from '../modes/mode.ts';
import { FULL_SPEED, SLOWEST_SPEED } from './limits.ts';
import { type CourseRecord, type FlockBird, modeKey, type Save } from './save.ts';

/** Every speed that a record can be kept under, fastest first. */
export const SPEEDS: number[] = Array.from(
  { length: FULL_SPEED - SLOWEST_SPEED + 1 },
  (_, i) => FULL_SPEED - i,
);

export function courseKey(course: Course, speed: number): string {
  return `${modeKey(course.mode, speed)}:${course.name}`;
}

export function flockKey(course: Course): string {
  return `${course.mode.id}:${course.name}`;
}

export function courseRecord(save: Save, course: Course, speed: number): CourseRecord {
  return save.courses[courseKey(course, speed)] ?? { flaps: '', score: 0, ticks: 0, tries: 0, clearedIn: 0 };
}

export function bestOf(records: readonly CourseRecord[]): number {
  return records.reduce((best, { score }) => Math.max(best, score), 0);
}

/** The records of a mode's fixed courses at one speed. */
export function recordsOf(save: Save, mode: Mode, speed: number): CourseRecord[] {
  const prefix = `${modeKey(mode, speed)}:`;
  return Object.keys(save.courses).flatMap((key) => (key.startsWith(prefix) ? save.courses[key] : []));
}

export function flockOn(save: Save, course: Course): FlockBird[] {
  return save.flocks[flockKey(course)]?.birds ?? [];
}

/** The flock's birds other than the player's own. */
export function friendsOn(save: Save, course: Course): FlockBird[] {
  return flockOn(save, course).filter(({ tag }) => !save.tags.includes(tag));
}

/** A bird that flew with speed assist says so wherever it is named. */
export function labelOf({ name, speed }: Pick<FlockBird, 'name' | 'speed'>): string {
  // Only the player can be nameless, and only until they first share.
  return (name || 'You') + (speed < FULL_SPEED ? ` (${speed}%)` : '');
}
