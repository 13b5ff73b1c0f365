import type { Land, Stage } from '../stages/stage.ts';
import type { Stretch } from './stretch.ts';

/** One land of one round, as the stages that are flown in turn. The last ends on the border of the next land. */
export interface LegPlan {
  land: Land;
  parts: Stage[];
}

/** All that decides a course. Links and saves name only a course, so a released edition can never change. */
export interface Edition {
  stretches: readonly Stretch[];
  /** A course's legs, without end, from nothing but its seed. */
  legs(seed: number): Iterator<LegPlan, never>;
}
