/** What all giants share: an entrance, some attacks and a defeat, each a whole number of gates long. */

import type { Point } from '../../../engine/math.ts';
import { PIPE_SPACING, TICKS_PER_SECOND } from '../../rules/constants.ts';
import type { Crates } from '../pieces/crates.ts';
import type { FormPiece } from '../pieces/form.ts';
import type { Range } from '../pieces/kind.ts';
import type { Updraft } from '../pieces/updraft.ts';
import type { Actor, ActorName, Put, Script } from './recording.ts';

/** A giant's place here gives its number in a fight. Only ever append. */
export const GIANT_NAMES = ['crane', 'whale', 'worm', 'avalanche', 'hawk'] as const;

export type GiantName = (typeof GIANT_NAMES)[number];

export const TICK: number = 1 / TICKS_PER_SECOND;
/** The bird flies one pixel a tick. */
export const GATE_TICKS: number = PIPE_SPACING;
export const ENTRANCE_GATES = 2;
/** The length of each attack in a drill. */
export const ATTACK_GATES = 4;
export const DEFEAT_GATES = 3;
/** Ticks from the start of its defeat until a giant falls, to its own last attack. */
export const FALL_DELAY = 170;
/** Beyond the right edge of any likely window. */
export const OFF_STAGE = 1100;

/** Heights that are marked beside the bird between two ticks, because something is about to hit there. */
export interface Danger {
  from: number;
  until: number;
  top: number;
  bottom: number;
}

/** A row of a giant's table. Its ticks, called ages, count from its own first gate. */
export interface Row {
  /** `opening` is the room that the attack leaves a bird, which a stronger giant narrows. */
  dangers?(opening: number): Danger[];
  /** Puts what the giant throws. It keeps no state. */
  play?(put: Put, age: number, opening: number): void;
}

/** A row that a fight can name. All but the count of its `restarts` is copied into a stage, and so may be retuned. */
export interface Attack<Id extends string = string> extends Row {
  id: Id;
  /** The height of each of its gates. */
  restarts: number[];
  /** Its x is measured from the last of those gates. */
  weakSpot: Point;
  pieces?: (FormPiece<'rocket'> | FormPiece<'diver'> | FormPiece<'bat'> | Crates | Updraft)[];
}

/**
 * The first three rows are the giant's drill, which it makes in order, with no weak spot. A fight names rows after those.
 * `Moves` tell the giant's script what its body does. Links name rows, so only ever append.
 */
export type Table<Moves> = [Moves & Row, Moves & Row, Moves & Row, ...(Moves & Attack)[]];

/** A row, between two ticks that are counted from the giant's gate. */
export interface Act<Moves> {
  row: Moves & Row;
  start: number;
  end: number;
}

/** What one giant on a course will do. */
export interface Plan<Moves = unknown> {
  name: GiantName;
  isFight: boolean;
  strength: number;
  opening: number;
  acts: Act<Moves>[];
  /** The tick on which its last attack ends. */
  defeat: number;
}

export interface Giant<Moves = unknown> {
  table: Table<Moves>;
  script(plan: Plan<Moves>): Script;
  /** The actors that show its face. */
  faces: ActorName[];
  /** The actors that it is made of, as against those that it throws. */
  body: ActorName[];
  /** Where one of those is, `age` ticks into its escape. `actor` is as its last attack left it. */
  getaway(actor: Actor, age: number): Actor;
  /** These two count ticks from the giant's gate. */
  sea?(plan: Plan<Moves>, tick: number): number;
  timeScale?(plan: Plan<Moves>, tick: number): number;
}

export function isWithin(ages: Range | undefined, age: number): boolean {
  return !!ages && age > ages[0] && age < ages[1];
}

export function actAt<Moves>({ acts }: Plan<Moves>, tick: number): Act<Moves> | undefined {
  return acts.find(({ start, end }) => tick >= start && tick < end);
}

/** One kind of move from every act, with each `at` counted from the giant's gate. */
export function movesOf<Moves, Move extends { at: number }>(
  { acts }: Plan<Moves>,
  pick: (row: Moves) => Move[] | undefined,
): Move[] {
  return acts.flatMap(({ row, start }) => pick(row)?.map((move) => ({ ...move, at: start + move.at })) ?? []);
}

/** How far a giant that is getting away has gone. It draws back a little first. */
export function fled(age: number): number {
  return (age * (age - 70)) / 110;
}
