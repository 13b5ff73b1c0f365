/** Where each part of a stage is held. An x is a distance along the course. */

import { hypotenuse } from '../../engine/exact.ts';
import type { Point } from '../../engine/math.ts';
import { GROUND_Y, PIPE_HALF_WIDTH } from '../rules/constants.ts';
import { gateDistance } from '../rules/gates.ts';
import { type Gate, pipesOf } from '../stages/gate.ts';
import { WHIRLWIND_RADIUS } from '../stages/pieces/whirlwind.ts';
import type { Stage } from '../stages/stage.ts';
import { gateAt, gateNear, partAt, type Spot, valuesAt } from './edits.ts';

export interface Grip {
  spot: Spot;
  /** Which lip of a gap is held, if either: −1 is the upper and 1 the lower. */
  side?: number;
  at: Point;
}

/** A piece with no height of its own is held by a token just above the ground. */
const TOKEN_Y = GROUND_Y - 22;
const TOKEN_SPACING = 42;
/** From a gap's edge to the middle of its lip. */
export const LIP_MIDDLE = 12;

/** The tokens of one gate stand side by side about its middle, and a wind's above them. */
export function handleOf(stage: Stage, spot: Spot): Point {
  if (spot.row === 'gates') return { x: gateDistance(spot.index), y: stage.gates[spot.index].y };
  const piece = stage.pieces[spot.index];
  const { x, y } = valuesAt(stage, spot);
  if (x !== undefined && y !== undefined) return { x: gateDistance(piece.gate) + x, y };
  const row = stage.pieces.filter(
    (other) => other.gate === piece.gate && !('y' in other) && 'x' in other === 'x' in piece,
  );
  const place = row.indexOf(piece);
  if (x !== undefined) return { x: gateDistance(piece.gate) + x, y: TOKEN_Y - (place + 1) * TOKEN_SPACING };
  return { x: gateDistance(piece.gate) + (place - (row.length - 1) / 2) * TOKEN_SPACING, y: TOKEN_Y };
}

/** Every gate, each followed by its pieces. */
export function spotsOf(stage: Stage): Spot[] {
  return (['gates', 'pieces'] as const)
    .flatMap((row) => stage[row].map((_, index) => ({ row, index })))
    .sort((a, b) => gateAt(stage, a) - gateAt(stage, b));
}

/** Which lips a gate's gap has: −1 is the upper and 1 the lower. */
export function lipsOf(gate: Gate): number[] {
  return [...new Set(pipesOf(gate).map(({ side }) => side))];
}

function gripOn(stage: Stage, spot: Spot): Grip {
  return { spot, at: handleOf(stage, spot) };
}

function gateGripAt(stage: Stage, point: Point, reach: number): Grip | undefined {
  const gate = gripOn(stage, { row: 'gates', index: gateNear(stage, point.x) });
  const { x, y } = gate.at;
  if (Math.abs(point.x - x) > Math.max(reach, PIPE_HALF_WIDTH)) return undefined;
  const side = Math.sign(point.y - y);
  const edge = y + (side * stage.gates[gate.spot.index].opening) / 2;
  const isOnLip =
    lipsOf(stage.gates[gate.spot.index]).includes(side) &&
    Math.abs(point.y - edge - side * LIP_MIDDLE) <= reach;
  return isOnLip ? { ...gate, side, at: { x, y: edge } } : gate;
}

/** What a finger of a given reach takes: the nearest handle, else a lip or a gate, else a whirlwind or a ball's path. */
export function gripAt(stage: Stage, point: Point, reach: number): Grip | undefined {
  const away = ({ at }: Grip): number => hypotenuse(at.x - point.x, at.y - point.y);
  const isUnder = (grip: Grip): boolean => {
    const part = partAt(stage, grip.spot);
    if (part === 'whirlwind') return away(grip) <= WHIRLWIND_RADIUS;
    return part === 'ball' && point.y > grip.at.y && Math.abs(point.x - grip.at.x) <= reach;
  };
  const pieces = stage.pieces
    .map((_, index) => gripOn(stage, { row: 'pieces', index }))
    .sort((a, b) => away(a) - away(b));
  const handle = pieces.find((grip) => away(grip) <= reach);
  if (handle || point.y > GROUND_Y) return handle;
  return gateGripAt(stage, point, reach) ?? pieces.find(isUnder);
}
