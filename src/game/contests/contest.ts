import type { Moment } from '../calendar/dates.ts';
import type { Flyer } from '../flight/flyer.ts';
import type { Standing } from '../flock/standings.ts';
import type { Course } from '../rules/course.ts';
import type { Change, Save } from '../save/save.ts';
import type { Trial } from '../workshop/trial.ts';

export interface LineUp {
  flyer: Flyer;
  ghosts: { flyer: Flyer; bird: Standing }[];
  /** The scores that the run is ranked among. */
  rivals: number[];
}

/** What a run counts toward, and whom it flies against. */
export interface Contest {
  kind: 'fresh' | 'fixed' | 'practice';
  course: Course;
  /** Speed assist, in percent. Each speed has records of its own. */
  speed: number;
  /** Why this try counts for less than it might, if it does. */
  caveat?: 'practice' | 'otherDay';
  /** The friend to whom the score is to be sent. */
  rematchWith?: string;
  /** Where a maker is flying a stage from the Workshop. */
  trial?: Trial;
  best(save: Save): number;
  /** Whether a run made a record, where that is not a matter of its score. */
  improves?(before: Save, after: Save): boolean;
  lineUp(save: Save): LineUp;
  started?: Change;
  /** Keeps the run so far, where it is a best. */
  keep?(flyer: Flyer): Change;
  ended?(flyer: Flyer, now: Moment): Change[];
  /** On a stage, what a crash leads to instead of the results. */
  afterCrash?(lineUp: LineUp): Challenge;
  /** The inputs that ended in the crash from which this try goes on. */
  lastCrash?: number[];
  /** What a retry flies, where that is not the same challenge again. */
  retry?(flyer: Flyer): Challenge;
}

/** What the player chose to fly. It is asked afresh for each try, which so has the speed and the date of its time. */
export type Challenge = (speed: number, now: Moment) => Contest;

export interface Rank {
  place: number;
  of: number;
  tied: boolean;
}

/** Equal scores share a place. */
export function rankAmong(rivals: readonly number[], score: number): Rank {
  const place = 1 + rivals.filter((other) => other > score).length;
  return { place, of: rivals.length + 1, tied: rivals.includes(score) };
}
