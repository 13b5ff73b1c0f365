import type { Land, Stage } from '../stages/stage.ts';

/** One land of one round, as the stages that are flown in turn. The last ends on the border of the next land. */
export interface LegPlan {
  land: Land;
  parts: Stage[];
}

/**
 * All that decides a course: its legs, without end, from nothing but its seed. Links and saves name only a course, so a
 * released edition can never change.
 */
export type Edition = (seed: number) => Iterator<LegPlan, never>;
