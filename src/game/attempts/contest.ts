import type { Course } from '../rules/course.ts';
import type { EditorState } from '../workshop/editor-state.ts';

/** What a flight counts toward. */
export type Contest = {
  course: Course;
  /** The speed, in percent, under which the flight is recorded. */
  speed: number;
  /** A Daily flown off its own day, which does not keep the streak. */
  isOtherDay?: boolean;
} & (
  | /** A course that nobody has seen. Only these set a mode's best. */
  { kind: 'fresh' }
  /** A course that stays the same on a retry, and keeps a best of its own. */
  | { kind: 'fixed'; rematchWith?: string }
  /** The one attempt at a date. `resumed` is set if it began on an earlier visit. */
  | { kind: 'daily'; resumed?: { gate: number; wasCharged: boolean } }
  /** Another flight of a Daily that is already finished. It changes no score. */
  | { kind: 'repeat' }
  | { kind: 'practice' }
  /** A maker flies a stage from the Workshop, skipping `passed` gates. */
  | { kind: 'trial'; editor: EditorState; passed: number }
);
