/** Changes to the row of gates. A gate's pieces always go with it. */

import { clamp } from '../../engine/math.ts';
import { drillStage } from '../migration/edition-1/drills.ts';
import { inARow, JOIN } from '../migration/stretch.ts';
import { SKY_OPENING } from '../stages/gate.ts';
import { fightStage } from '../stages/giants/fights.ts';
import { GIANT_NAMES, type GiantName } from '../stages/giants/giant.ts';
import type { Drill, Fight } from '../stages/giants/plans.ts';
import type { FormKindName } from '../stages/pieces/form.ts';
import { isGiant, KINDS, kindOf, type Piece, type PieceOf } from '../stages/pieces/index.ts';
import type { Range } from '../stages/pieces/kind.ts';
import type { Stage } from '../stages/stage.ts';
import { broughtBy, partFor } from './fights.ts';

/** A stage, and the first and last of the gates that have just been put in it. */
export interface Insertion {
  stage: Stage;
  first: number;
  last: number;
}

type FormPiece = PieceOf<FormKindName>;

/** A stretch was proved to follow a gate at `JOIN`'s height, so it gets one where the stage is further off than this. */
const NEAR_JOIN = 20;

export const GIANTS: readonly GiantName[] = GIANT_NAMES;

export function isForm(piece: Piece): piece is FormPiece {
  return !!kindOf(piece).forms;
}

function lastGateOf(piece: Piece): number {
  return piece.gate + (kindOf(piece).span?.(piece) ?? 1) - 1;
}

export function giantOver({ pieces }: Stage, gate: number): Piece | undefined {
  return pieces.find((piece) => isGiant(piece) && piece.gate <= gate && gate <= lastGateOf(piece));
}

/** Both ends count. */
export function gatesFrom({ land, gates, pieces }: Stage, first: number, last = Infinity): Stage {
  return {
    land,
    gates: gates.slice(first, last + 1),
    pieces: pieces.flatMap((piece) =>
      piece.gate >= first && piece.gate <= last ? { ...piece, gate: piece.gate - first } : [],
    ),
  };
}

/** The form in which a bird leaves a gate. */
export function formFrom({ pieces }: Stage, gate: number): FormPiece | undefined {
  return pieces.filter(isForm).find((form) => form.gate <= gate && gate <= lastGateOf(form));
}

/** A form grows and shrinks with the gates in it, so that it still ends where it did. */
function withFormResized(stage: Stage, gate: number, more: (form: FormPiece) => number): Stage {
  const form = formFrom(stage, gate);
  if (!form) return stage;
  const gates = clamp(form.gates + more(form), ...KINDS[form.kind].fields.gates);
  return { ...stage, pieces: stage.pieces.map((piece) => (piece === form ? { ...form, gates } : piece)) };
}

export function withoutGates(stage: Stage, first: number, last: number): Stage {
  const fitted = withFormResized(
    stage,
    first - 1,
    (form) => first - 1 - Math.min(last, form.gate + form.gates),
  );
  return { ...stage, ...inARow(gatesFrom(fitted, 0, first - 1), gatesFrom(fitted, last + 1)) };
}

/** Nothing is put in a giant's sky, where it would be under attack. */
function placeAfter(stage: Stage, gate: number): number {
  const giant = giantOver(stage, gate);
  return Math.min(giant ? lastGateOf(giant) + 1 : gate, stage.gates.length - 1);
}

/** The first gate from this one that a bird leaves on its own wings. */
function placeAfterForms(stage: Stage, gate: number): number {
  const form = formFrom(stage, gate);
  return form ? placeAfterForms(stage, form.gate + form.gates) : gate;
}

/** A giant or a form is not put inside a form. */
export function inserted(stage: Stage, gate: number, part: Stage): Insertion {
  const needsWings = part.pieces.some((piece) => isGiant(piece) || isForm(piece));
  const after = placeAfter(stage, needsWings ? placeAfterForms(stage, gate) : gate);
  const fitted = withFormResized(stage, after, (form) =>
    needsWings ? after - form.gate - form.gates : part.gates.length,
  );
  return {
    stage: { ...stage, ...inARow(gatesFrom(fitted, 0, after), part, gatesFrom(fitted, after + 1)) },
    first: after + 1,
    last: after + part.gates.length,
  };
}

/** A giant cannot be cut, so a range that touches one grows to hold it, and the gate that closes its sky. */
function withWholeGiants(stage: Stage, first: number, last: number): Range {
  const end = placeAfter(stage, last);
  const next = giantOver(stage, end);
  return [giantOver(stage, first)?.gate ?? first, next?.gate === end && end > last ? end - 1 : end];
}

/** What a piece becomes when these gates are repeated. Every gate and its copy stay under the stretches that it was under. */
function repeated(piece: Piece, first: number, last: number): Piece[] {
  const { gate } = piece;
  const [length, end] = [last + 1 - first, lastGateOf(piece)];
  const later = { ...piece, gate: gate + length };
  if (end < first) return [piece];
  if (gate > last) return [later];
  if (!('gates' in piece)) return [piece, later];
  const between = (from: number, to: number): Piece => ({ ...piece, gate: from, gates: to + 1 - from });
  const [, longest] = KINDS[piece.kind].fields.gates;
  const isUnbroken = gate <= first && end >= last && piece.gates + length <= longest;
  return isUnbroken
    ? [between(gate, end + length)]
    : [between(gate, Math.min(end, last)), between(Math.max(gate, first) + length, end + length)];
}

export function duplicated(stage: Stage, from: number, to: number): Insertion {
  const [first, last] = withWholeGiants(stage, from, to);
  return {
    stage: {
      ...stage,
      gates: [...stage.gates.slice(0, last + 1), ...stage.gates.slice(first)],
      pieces: stage.pieces.flatMap((piece) => repeated(piece, first, last)),
    },
    first: last + 1,
    last: 2 * last + 1 - first,
  };
}

export function withStretch(stage: Stage, gate: number, stretch: Stage): Insertion {
  const isFarOff = Math.abs(stage.gates[placeAfter(stage, gate)].y - JOIN.y) > NEAR_JOIN;
  const join: Stage = { ...stretch, gates: [{ y: JOIN.y, opening: SKY_OPENING, shape: 'sky' }], pieces: [] };
  return inserted(stage, gate, isFarOff ? inARow(join, stretch) : stretch);
}

/** A giant brings its own open sky and one attack, and a gate after them to close its sky. */
export function withGiant(stage: Stage, gate: number, name: GiantName): Insertion {
  return inserted(stage, gate, closed(fightStage(stage.land, name, 1, [1])));
}

function closed(part: Stage): Stage {
  return { ...part, gates: [...part.gates, ...part.gates.slice(-1)] };
}

/** The gates of a giant's sky, if they are still as it brought them. */
function skyOf(stage: Stage, giant: Fight | Drill): Stage['gates'] | undefined {
  const { gate } = giant;
  const { gates } =
    giant.kind === 'fight'
      ? closed(partFor(stage, giant))
      : drillStage(GIANTS.indexOf(giant.kind), giant.attacks);
  const isAsBrought = gates.every(
    ({ y }, index) => stage.gates[gate + index]?.shape === 'sky' && stage.gates[gate + index].y === y,
  );
  return isAsBrought ? gates : undefined;
}

/** Gives a drill's sky the length for another count of attacks. A sky that the maker has changed is left alone. */
export function withSkyFor(stage: Stage, giant: Drill, attacks: number): Stage {
  const old = skyOf(stage, giant);
  if (!old) return stage;
  const sky = drillStage(GIANTS.indexOf(giant.kind), attacks).gates;
  const end = giant.gate + old.length;
  const gateFor = (gate: number): number =>
    gate >= end ? gate + sky.length - old.length : Math.min(gate, giant.gate + sky.length - 1);
  return {
    ...stage,
    gates: [...stage.gates.slice(0, giant.gate), ...sky, ...stage.gates.slice(end)],
    pieces: stage.pieces.map((piece) => ({ ...piece, gate: gateFor(piece.gate) })),
  };
}

/** A giant takes its sky with it, unless that has been changed or holds another piece. */
export function withoutPiece(stage: Stage, index: number): Stage {
  const piece = stage.pieces[index];
  const gone = [piece, ...(piece.kind === 'fight' ? broughtBy(stage, piece) : [])];
  const rest = { ...stage, pieces: stage.pieces.filter((each) => !gone.includes(each)) };
  const last = piece.gate + ((isGiant(piece) && skyOf(stage, piece)?.length) || 0) - 1;
  const shorter = withoutGates(rest, piece.gate, last);
  return last > piece.gate && shorter.gates.length && shorter.pieces.length === rest.pieces.length
    ? shorter
    : rest;
}
