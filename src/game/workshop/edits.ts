/** The changes that a maker can make. Each returns a new stage, with every number in its range. */

import { clamp, type Point } from '../../engine/math.ts';
import { GROUND_Y } from '../rules/constants.ts';
import { gateDistance, nearestGate } from '../rules/gates.ts';
import { GATE_FIELDS } from '../stages/gate.ts';
import type { GiantName } from '../stages/giants/giant.ts';
import { leadToTop } from '../stages/pieces/ball.ts';
import { KINDS, type KindName, type Piece, type PieceOf } from '../stages/pieces/index.ts';
import type { Range } from '../stages/pieces/kind.ts';
import type { Stage } from '../stages/stage.ts';

export type Part = 'gate' | KindName;
type FieldsOf<Name extends KindName> = Exclude<keyof PieceOf<Name>, 'kind' | 'gate'>;
export type FieldName = keyof typeof GATE_FIELDS | { [Name in KindName]: FieldsOf<Name> }[KindName];
export type Values = Partial<Record<FieldName, number>>;

/** A gate or a piece, by its place in the stage. */
export interface Spot {
  row: 'gates' | 'pieces';
  index: number;
}

const HALFWAY = -78;
/** A piece is added this far from the last of its kind, so that it hides none. */
const APART = 36;

/** How each piece begins beside a gap at `y`: plain to see, and seldom in the way. */
const STARTERS: {
  [Name in Exclude<KindName, GiantName | 'border'>]: (y: number) => Record<FieldsOf<Name>, number>;
} = {
  seed: (y) => ({ x: HALFWAY, y }),
  slide: () => ({ travel: 30, period: 360, phase: 25 }),
  ball: (y) => ({ x: HALFWAY, y: y + 70, drift: 0, lead: leadToTop(Math.min(y + 70, 355)) }),
  updraft: () => ({ x: HALFWAY, lift: 50 }),
  whirlwind: (y) => ({ x: HALFWAY, y, pull: 60 }),
  spring: () => ({ pull: 50, lead: 200 }),
  pad: (y) => ({ x: HALFWAY, y: y + 60, rise: 100 }),
  sparks: () => ({ count: 2, radius: 70, period: 480, phase: 25 }),
  lantern: () => ({ gates: 2, radius: 150 }),
  hourglass: () => ({ gates: 2, speed: 60 }),
  wasps: (y) => ({ x: HALFWAY, y: y + 110, count: 3, angle: 90, travel: 0, phase: 0 }),
  tide: () => ({ gates: 3, height: 80 }),
};

export type TrayPart = 'gate' | keyof typeof STARTERS;

/** What can be added from the tray. Giants, borders and the shapes of gates are written in the Text box. */
export const PARTS = ['gate', ...Object.keys(STARTERS)] as TrayPart[];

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
  return fields.sort((a, b) => isPlace(a) - isPlace(b));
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

function inRange(part: Part, values: Values): Values {
  return Object.fromEntries(
    fieldsOf(part).map(([name, range]) => [name, clamp(Math.round(values[name] ?? 0), ...range) || 0]),
  );
}

function replaced(stage: Stage, { row, index }: Spot, values: object): Stage {
  return { ...stage, [row]: stage[row].map((each, i) => (i === index ? { ...each, ...values } : each)) };
}

/** A value that the part has no use for is ignored. */
export function adjusted(stage: Stage, spot: Spot, values: Values): Stage {
  return replaced(stage, spot, inRange(partAt(stage, spot), { ...valuesAt(stage, spot), ...values }));
}

/** A Daily is not made from a packed name, and now and then holds a number just out of range. */
export function withinRanges(stage: Stage): Stage {
  return stage.pieces.reduce((sofar, _, index) => adjusted(sofar, { row: 'pieces', index }, {}), stage);
}

export function gateNear({ gates }: Stage, distance: number): number {
  return Math.min(nearestGate(distance), gates.length - 1);
}

/** A gate only goes up and down. A piece joins whichever gate it comes to. */
export function moved(stage: Stage, spot: Spot, { x, y }: Point): Stage {
  if (spot.row === 'gates') return adjusted(stage, spot, { y });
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

function shifted(pieces: readonly Piece[], after: number, by: number): Piece[] {
  return pieces.map((piece) => (piece.gate > after ? { ...piece, gate: piece.gate + by } : piece));
}

/** A piece goes beside a gate, and a new gate after it. */
export function added(stage: Stage, part: TrayPart, gate: number): { stage: Stage; chosen: Spot } {
  const { gates, pieces } = stage;
  if (part === 'gate') {
    const { y, opening } = gates[gate];
    const longer = [...gates.slice(0, gate + 1), { y, opening }, ...gates.slice(gate + 1)];
    const chosen: Spot = { row: 'gates', index: gate + 1 };
    return { stage: { ...stage, gates: longer, pieces: shifted(pieces, gate, 1) }, chosen };
  }
  const alike = pieces.filter((piece) => piece.gate === gate && piece.kind === part).length;
  const piece = {
    kind: part,
    gate,
    ...inRange(part, STARTERS[part](gates[gate].y - alike * APART)),
  } as Piece;
  return { stage: { ...stage, pieces: [...pieces, piece] }, chosen: { row: 'pieces', index: pieces.length } };
}

/** A gate takes its pieces with it. */
export function removed(stage: Stage, { row, index }: Spot): Stage {
  const rest = { ...stage, [row]: stage[row].filter((_, i) => i !== index) };
  if (row === 'pieces') return rest;
  const others = stage.pieces.filter(({ gate }) => gate !== index);
  return { ...rest, pieces: shifted(others, index, -1) };
}
