/**
 * A stage as a person writes it. The first line is the land. Each line after it is a gate's height and opening,
 * and then the pieces that belong to that gate. `#` begins a comment.
 *
 *     town
 *     240 150
 *     200 140  seed x=-78 y=210  slide travel=20 period=360 phase=0
 */

import { refuse } from '../input/refusal.ts';
import { packStage, unpackStage } from './packing.ts';
import { KINDS, type Piece } from './pieces/index.ts';
import { LANDS, type Stage } from './stage.ts';

const BEFORE_A_PIECE = /\s+(?=[a-z]+(?:\s|$))/;

function parsePiece(text: string, gate: number): Piece {
  const [kind, ...fields] = text.split(/\s+/);
  if (!Object.hasOwn(KINDS, kind)) refuse('not-a-stage');
  const values = fields.map((field) => field.split('=')).map(([name, value]) => [name, Number(value)]);
  return { ...Object.fromEntries(values), kind, gate };
}

/** Throws a `Refusal` if a word is unknown, or a number is missing or out of range. */
export function parseStage(text: string): Stage {
  const [heading, ...rows] = text
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
  const stage: Stage = {
    land: LANDS.find((land) => land === heading) ?? refuse('not-a-stage'),
    gates: [],
    pieces: [],
  };
  for (const [gate, row] of rows.entries()) {
    const [numbers, ...pieces] = row.split(BEFORE_A_PIECE);
    const [y, opening] = numbers.split(/\s+/).map(Number);
    stage.gates.push({ y, opening });
    stage.pieces.push(...pieces.map((piece) => parsePiece(piece, gate)));
  }
  // Packing checks every number, and drops any that no piece has.
  return unpackStage(packStage(stage));
}

function writePiece(piece: Piece): string {
  const fields = Object.keys(KINDS[piece.kind].fields).map((name) => `${name}=${Reflect.get(piece, name)}`);
  return [piece.kind, ...fields].join(' ');
}

/** The text that `parseStage` reads. It has no title. */
export function writeStage({ land, gates, pieces }: Stage): string {
  const rows = gates.map(({ y, opening }, gate) =>
    [`${y} ${opening}`, ...pieces.filter((piece) => piece.gate === gate).map(writePiece)].join('  '),
  );
  return [land, ...rows].join('\n');
}
