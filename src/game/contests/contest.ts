import type { Course } from '../course.ts';
import type { Moment } from '../dates.ts';
import type { Flyer } from '../flyer.ts';
import type { Racer } from '../race.ts';
import type { Change, Save } from '../save/save.ts';

export interface LineUp {
  flyer: Flyer;
  ghosts: Racer[];
  /** The scores that the run is ranked among. */
  rivals: number[];
}

/** What a run counts toward, and whom it flies against. */
export interface Contest {
  kind: 'fresh' | 'fixed' | 'practice';
  course: Course;
  /** Speed assist, in percent. Each speed has records of its own. */
  speed: number;
  /** Why a try made now counts for less than it might, if it does. */
  caveat?(now: Moment): string;
  best(save: Save): number;
  lineUp(save: Save): LineUp;
  started?(now: Moment): Change;
  /** Keeps the run so far, where it is a best. */
  keep?(flyer: Flyer): Change;
  ended?(flyer: Flyer, now: Moment): Change;
  /** What a retry flies. */
  next(flyer: Flyer): Contest;
}

/** Equal scores share a place. */
export function placeAmong(scores: readonly number[], score: number): number {
  return 1 + scores.filter((other) => other > score).length;
}

export function standingAmong(rivals: readonly number[], score: number): string {
  const tied = rivals.includes(score) ? ', tied' : '';
  return rivals.length ? `Rank ${placeAmong(rivals, score)} of ${rivals.length + 1}${tied}` : '';
}
