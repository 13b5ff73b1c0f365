import type { Course } from '../../game/rules/course.ts';

/** Whether a course is flown in a land or the storm, whose art loads on demand. */
export function needsLands({ stage, mode }: Course): boolean {
  return !!stage || mode.id === 'rush';
}
