/** What the tray puts in a stage. */

import { hasWayOn } from '../flight/restart.ts';
import { orRefusal, Refusal } from '../input/refusal.ts';
import { stageCourse } from '../modes/journey.ts';
import { corridorOf } from '../pilots/corridor.ts';
import { restartPoint } from '../rules/restart-point.ts';
import { crowdingOf } from '../stages/crowding.ts';
import type { Gate, Shape } from '../stages/gate.ts';
import { isGiant, type Piece } from '../stages/pieces/index.ts';
import { LANDS, type Land, type Stage } from '../stages/stage.ts';
import { HALFWAY, inRange, shaped } from './edits.ts';
import { type PlainKind, presetsFor } from './presets.ts';
import { formFrom, gatesFrom, type Insertion, inserted } from './rows.ts';

/** A piece is added this far from the last of its kind, so that it hides none. */
const APART = 30;
/** The rise of each gate of a new tunnel, toward the middle of the sky. */
const TUNNEL_BENDS = [0, 30, 30];
const MIDDLE_Y = 215;

/** Whether the solver gets past a new piece, from each restart round it. Only those gates are flown, to be quick. */
function leavesAWay(stage: Stage, { gate }: Piece): boolean {
  if (crowdingOf(stage.pieces)) return false;
  const first = Math.max(0, gate - 2);
  const near = gatesFrom(stage, first, gate + 3);
  // A form that began further back still holds there.
  const form = formFrom(stage, first);
  if (form && form.gate < first)
    near.pieces.push({ ...form, gate: 0, gates: form.gate + form.gates - first });
  const course = orRefusal(() =>
    stageCourse({ ...near, pieces: near.pieces.filter((piece) => !isGiant(piece)) }),
  );
  if (course instanceof Refusal) return false;
  return near.gates.every((_, passed) => hasWayOn(restartPoint(course, passed), corridorOf(course)));
}

function candidatesAt(stage: Stage, gate: number, kind: PlainKind): Piece[] {
  const alike = stage.pieces.filter((piece) => piece.gate === gate && piece.kind === kind).length;
  const x = HALFWAY + [0, APART, -APART, 2 * APART][alike % 4];
  return presetsFor(stage, { kind, gate }).map(
    ([, values]) => ({ kind, gate, ...inRange(kind, { x, ...values }) }) as Piece,
  );
}

/** The new piece is the stage's last. It is the first preset that leaves a way, at this gate or else beside it. */
export function withPiece(stage: Stage, wanted: number, kind: PlainKind): Stage {
  // A piece stands before its gate. Where a form begins, it is meant for that form, past the room to try it.
  const gate =
    formFrom(stage, wanted)?.gate === wanted ? Math.min(wanted + 2, stage.gates.length - 1) : wanted;
  const pieces = [gate, gate + 1, gate - 1].flatMap((each) =>
    stage.gates[each] ? candidatesAt(stage, each, kind) : [],
  );
  const including = (piece: Piece): Stage => ({ ...stage, pieces: [...stage.pieces, piece] });
  return including(pieces.find((piece) => leavesAWay(including(piece), piece)) ?? pieces[0]);
}

/** One gate like the one before, or for a tunnel, a few that bend. */
export function withGate(stage: Stage, after: number, shape?: Shape): Insertion {
  const model = stage.gates[after];
  const toward = model.y > MIDDLE_Y ? -1 : 1;
  let { y } = model;
  const gates = (shape === 'tunnel' ? TUNNEL_BENDS : [0]).map((bend): Gate => {
    y += toward * bend;
    return shaped({ y, opening: model.opening }, shape);
  });
  return inserted(stage, after, { land: stage.land, gates, pieces: [] });
}

/** From the first gate, it is the whole stage's land. From any other, it is a border there. */
export function withLand(stage: Stage, gate: number, land: Land): Stage {
  const pieces = stage.pieces.filter((piece) => piece.kind !== 'border' || piece.gate !== gate);
  if (!gate) return { ...stage, land, pieces };
  return { ...stage, pieces: [...pieces, { kind: 'border', gate, land: LANDS.indexOf(land) + 1 }] };
}
