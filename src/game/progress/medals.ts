import type { Course } from '../rules/course.ts';

export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export const GATES_PER_MEDAL = 10;

export type Medal = (typeof MEDALS)[number];

export function medalFor(score: number): Medal | undefined {
  return MEDALS[Math.min(MEDALS.length, Math.floor(score / GATES_PER_MEDAL)) - 1];
}

/** Medals are for plain pipes, passed on one life. */
export function medalOn({ terrain }: Course, score: number): Medal | undefined {
  return terrain ? undefined : medalFor(score);
}
