import type { Form } from './forms.ts';

/** What happened in a step, as bit flags. */
export type Events = number;
export const FLAPPED = 1;
export const SCORED = 2;
export const GRAZED = 4;
export const CRASHED = 8;
export const FINISHED = 16;
export const TOOK_SEED = 32;
export const THROWN = 64;
export const GIANT_ROARED = 128;
export const GIANT_FELL = 256;
export const CHANGED_FORM = 512;
export const SMASHED_CRATE = 1024;
/** It has come to rest against a safe roof or floor. */
export const CAME_TO_REST = 2048;
/** It flew through a giant's weak spot. */
export const HIT_WEAK_SPOT = 4096;
/** A fight is over, and the giant gets away. It comes in place of `GIANT_FELL`. */
export const GIANT_FLED = 8192;
/** The blow for a weak spot has landed. */
export const GIANT_HIT = 16_384;

/** The part of a run that a stage's pieces read and change. */
export interface BirdState {
  /** Ticks run so far, which is also the number of the next. */
  tick: number;
  distance: number;
  y: number;
  velocity: number;
  form: Form;
  /** The way that it is pulled: 1 is down, and −1 is up. */
  direction: number;
  /** Its pull holds it against a safe roof or floor. It keeps its `velocity` there, and so hugs any slope. */
  isResting: boolean;
  /** The seeds taken, as indexes into the stage's pieces. Copies share the array, so replace it to change it. */
  seeds: readonly number[];
  /** The crates smashed, by their `id`. It is shared as `seeds` is. */
  crates: readonly number[];
  /** Where a crash costs a follower: the birds behind the leader. */
  followers: number;
}
