/**
 * What every kind of piece is made of. On a stage the bird flies one pixel a tick, so one number is both
 * a tick and the distance flown by then, and an x in the world is the tick at which the bird is there.
 */

import type { Point } from '../../../engine/math.ts';
import type { BirdState, Events } from '../../rules/bird-state.ts';
import { PIPE_SPACING } from '../../rules/constants.ts';
import type { Form } from '../../rules/forms.ts';
import { gateDistance } from '../../rules/gates.ts';

/** Both ends count. */
export type Range = readonly [low: number, high: number];

export interface Circle extends Point {
  radius: number;
}

/** Every piece belongs to a gate, and keeps its place and timing beside it wherever that gate is in the row. */
export interface AtGate<Name extends string> {
  kind: Name;
  gate: number;
}

/** Every bird takes a form as it passes `gate`, and keeps it until it has passed so many `gates` more. */
export interface FormStretch {
  form: Form;
  gate: number;
  gates: number;
}

/** What a piece may know of the stage round it. */
export interface Surroundings {
  pieces: readonly AtGate<string>[];
  gapY(gate: number, tick: number): number;
  /** The y of the roof and the floor that hold a bird without harm. Either may be infinitely far. */
  roomAt(x: number, tick: number): Range;
  /** What a piece has worked out once and keeps, such as a giant's recording. */
  kept<Value>(piece: object, make: () => Value): Value;
}

export interface Kind<P> {
  /** The numbers that describe one, in the order in which they are packed. */
  fields: Record<Exclude<keyof P, 'kind' | 'gate'>, Range>;
  /** False if it names something that only a later release has. */
  isKnown?(piece: P): boolean;
  /** How far it moves its gate down. */
  sway?(piece: P, tick: number): number;
  /** How fast it lets the world run, 0…1. */
  timeScale?(piece: P, tick: number): number;
  /** The gates that it stretches over, if not just its own. */
  span?(piece: P): number;
  forms?(piece: P): FormStretch[];
  /** The ticks at which `touch`, `hazards` and `sea` can reach a bird. */
  reach?(piece: P): Range;
  /** Acts on a bird that has just moved. `index` is the piece's place among the stage's. */
  touch?(piece: P, bird: BirdState, index: number, surroundings: Surroundings): Events;
  /** The circles that end a bird. */
  hazards?(piece: P, tick: number, surroundings: Surroundings): Circle[];
  /** The y of water that ends a bird. */
  sea?(piece: P, tick: number): number;
}

/** From the middle of the piece's gate: the open air before that gate is about -130…-27. */
export const X_RANGE: Range = [-128, 127];
export const Y_RANGE: Range = [20, 390];
/** In percent of a cycle, as the bird reaches the middle of the piece's gate. */
export const PHASE_RANGE: Range = [0, 99];
export const STRETCH_RANGE: Range = [1, 16];

/** The world's x of a piece that is placed beside its gate. */
export function worldX({ gate, x }: { gate: number; x: number }): number {
  return gateDistance(gate) + x;
}

export function spanOf({ gates }: { gates: number }): number {
  return gates;
}

export function around(middle: number, reach: number): Range {
  return [middle - reach, middle + reach];
}

/** From halfway before a piece's gate to halfway after the last of its `gates`. */
export function stretchOf({ gate, gates }: { gate: number; gates: number }): Range {
  const from = gateDistance(gate) - Math.floor(PIPE_SPACING / 2);
  return [from, from + gates * PIPE_SPACING];
}
