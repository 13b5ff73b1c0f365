/** The changes that a maker can make. Each returns a new stage, with every number in its range. */

import { clamp, type Point } from '../../engine/math.ts';
import { GROUND_Y } from '../rules/constants.ts';
import { gateDistance, nearestGate } from '../rules/gates.ts';
import { GATE_FIELDS, type Gate, type Shape, SKY_OPENING } from '../stages/gate.ts';
import { SLOTS } from '../stages/giants/plans.ts';
import { KINDS, type KindName, type PieceOf } from '../stages/pieces/index.ts';
import type { Range } from '../stages/pieces/kind.ts';
import type { Stage } from '../stages/stage.ts';
import { withoutGates, withoutPiece, withSkyFor } from './rows.ts';

/** A fight's giant and attacks are chosen by name, and not as numbers. */
const CASTING = ['giant', ...SLOTS] as const;

export type Part = 'gate' | KindName;
type FieldsOf<Name extends KindName> = Exclude<
  keyof PieceOf<Name>,
  'kind' | 'gate' | (typeof CASTING)[number]
>;
export type FieldName = keyof typeof GATE_FIELDS | { [Name in KindName]: FieldsOf<Name> }[KindName];
export type Values = Partial<Record<FieldName, number>>;

/** A gate or a piece, by its place in the stage. */
export interface Spot {
  row: 'gates' | 'pieces';
  index: number;
}

/** From a gate, back to the middle of the open air before it. */
export const HALFWAY = -78;

export function partAt({ pieces }: Stage, { row, index }: Spot): Part {
  return row === 'gates' ? 'gate' : pieces[index].kind;
}

export function gateAt({ pieces }: Stage, { row, index }: Spot): number {
  return row === 'gates' ? index : pieces[index].gate;
}

export function valuesAt(stage: Stage, { row, index }: Spot): Values {
  return stage[row][index];
}

/** A part's numbers and their ranges. Those that a drag cannot change come first. */
export function fieldsOf(part: Part): [FieldName, Range][] {
  const fields = Object.entries(part === 'gate' ? GATE_FIELDS : KINDS[part].fields) as [FieldName, Range][];
  const isPlace = ([name]: [FieldName, Range]): number => Number(name === 'x' || name === 'y');
  return fields
    .filter(([name]) => !CASTING.some((each: string) => each === name))
    .sort((a, b) => isPlace(a) - isPlace(b));
}

/** The numbers of one gate or piece. Open sky has no opening. */
export function fieldsAt(stage: Stage, spot: Spot): [FieldName, Range][] {
  const isSky = spot.row === 'gates' && stage.gates[spot.index].shape === 'sky';
  return fieldsOf(partAt(stage, spot)).filter(([name]) => !isSky || name !== 'opening');
}

/** A stage measures `y` downward, and a maker sees a height above the ground. This turns either into the other. */
export function asShown(name: FieldName, value: number): number {
  return name === 'y' ? GROUND_Y - value : value;
}

export function inRange(part: Part, values: Values): Values {
  return Object.fromEntries(
    fieldsOf(part).map(([name, range]) => [name, clamp(Math.round(values[name] ?? 0), ...range) || 0]),
  );
}

function replaced(stage: Stage, { row, index }: Spot, values: object): Stage {
  return { ...stage, [row]: stage[row].map((each, i) => (i === index ? { ...each, ...values } : each)) };
}

/** A value that the part has no use for is ignored. */
export function adjusted(stage: Stage, spot: Spot, values: Values): Stage {
  const fitted = inRange(partAt(stage, spot), { ...valuesAt(stage, spot), ...values });
  const piece = spot.row === 'pieces' && stage.pieces[spot.index];
  const roomy =
    piece && 'attacks' in piece && fitted.attacks ? withSkyFor(stage, piece, fitted.attacks) : stage;
  return replaced(roomy, spot, fitted);
}

/** With no shape, it is a pair of pipes. */
export function shaped({ y, opening }: Gate, shape?: Shape): Gate {
  return { y, opening: shape === 'sky' ? SKY_OPENING : opening, ...(shape && { shape }) };
}

export function reshaped(stage: Stage, gate: number, shape?: Shape): Stage {
  return { ...stage, gates: stage.gates.map((each, index) => (index === gate ? shaped(each, shape) : each)) };
}

/** A Daily is not made from a packed name, and now and then holds a number just out of range. */
export function withinRanges(stage: Stage): Stage {
  return {
    ...stage,
    pieces: stage.pieces.map((piece) => ({ ...piece, ...inRange(piece.kind, piece as Values) })),
  };
}

export function gateNear({ gates }: Stage, distance: number): number {
  return Math.min(nearestGate(distance), gates.length - 1);
}

/** A gate only goes up and down. A piece joins whichever gate it comes to, but a fight stays in its sky. */
export function moved(stage: Stage, spot: Spot, { x, y }: Point): Stage {
  if (spot.row === 'gates') return adjusted(stage, spot, { y });
  if (partAt(stage, spot) === 'fight') return stage;
  const gate = gateNear(stage, partAt(stage, spot) === 'ball' ? x - HALFWAY : x);
  return adjusted(replaced(stage, spot, { gate }), spot, { x: x - gateDistance(gate), y });
}

/** Moves one lip of a gap to `y`: the upper if `side` is −1, or the lower if it is 1. */
export function resized(stage: Stage, spot: Spot, side: number, y: number): Stage {
  const gate = stage.gates[spot.index];
  const otherLip = gate.y - (side * gate.opening) / 2;
  // An even opening keeps the other lip on its pixel.
  const opening = clamp(2 * Math.round((side * (y - otherLip)) / 2), ...GATE_FIELDS.opening);
  return adjusted(stage, spot, { opening, y: otherLip + (side * opening) / 2 });
}

export function removed(stage: Stage, { row, index }: Spot): Stage {
  return row === 'pieces' ? withoutPiece(stage, index) : withoutGates(stage, index, index);
}
