import type { Course } from '../course.ts';

export type ModeId = 'classic' | 'daily' | 'rush' | 'journey' | 'daily20';

/** What sets one way to play apart from another. */
export interface Mode {
  /** Names the mode in saves, addresses and the solver's arguments. */
  id: ModeId;
  /** Names the mode in links. A code is never reused. */
  code: number;
  /** The score at the finish line, or `Infinity`. */
  gates: number;
  /** Whether its courses are the dates of the Daily's calendar rather than fresh names. */
  dated: boolean;
  /** In characters, where a course's name holds more than a link allows by default. */
  longestName?: number;
  /** Pixels a second, once `distance` has been flown. */
  speed(distance: number): number;
  /** The middle of a gate's gap, once `distance` has been flown. */
  gapY(seed: number, gate: number, distance: number): number;
  /** Where courses are stages: the stage that a name stands for, and this mode with that stage's gates. */
  build?(name: string): Omit<Course, 'name' | 'seed'>;
}
