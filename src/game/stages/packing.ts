/** A stage as a short text of link-safe characters, and then its title and credits. That text is also its course's name. */

import { hashText } from '../../engine/random.ts';

import { cleanName, LONGEST_NAME } from '../input/names.ts';
import { refuse } from '../input/refusal.ts';
import { BitReader, BitWriter } from '../link/bits.ts';
import { crowdingOf, MOST_AT_A_GATE } from './crowding.ts';
import { GATE_FIELDS, type Gate, SHAPES, type Shape, SKY_OPENING } from './gate.ts';
import { KINDS, type KindName, kindOf, type Piece } from './pieces/index.ts';
import type { Range } from './pieces/kind.ts';
import { LANDS, MOST_GATES, MOST_PIECES, type Stage } from './stage.ts';

/** Far more than any stage needs, so that one past the limits is read far enough to say which it passed. */
export const LONGEST_STAGE_NAME = 4000;
const LAND_BITS = 4;
const SHAPE_BITS = 3;
/** In place of a land, it marks packing 2. An earlier release takes it for a land that it does not know yet. */
const PACKING_2 = 15;
/** Packing 1 has no shapes, and only this many kinds. A stage that fits it is always packed so, and keeps its name. */
const KINDS_IN_PACKING_1 = 10;
const KIND_BITS = { 1: 4, 2: 6 };
const BEFORE_TITLE = '.';
/** No title holds one. */
const BETWEEN_CREDITS = '\t';
const KIND_NAMES = Object.keys(KINDS) as KindName[];

type Fields<Name extends string> = Record<Name, Range>;

function bitsFor([low, high]: Range): number {
  return 32 - Math.clz32(high - low);
}

function writeFields(writer: BitWriter, fields: Fields<string>, values: object): void {
  for (const [name, range] of Object.entries(fields)) {
    const value = Reflect.get(values, name);
    if (!Number.isInteger(value) || value < range[0] || value > range[1]) refuse('stage-out-of-range');
    writer.bits(value - range[0], bitsFor(range));
  }
}

function readFields<Name extends string>(reader: BitReader, fields: Fields<Name>): Record<Name, number> {
  const entries = Object.entries<Range>(fields);
  return Object.fromEntries(
    entries.map(([name, range]) => [name, range[0] + reader.bits(bitsFor(range))]),
  ) as Record<Name, number>;
}

function gateFields(shape?: Shape): Fields<'y'> {
  return shape === 'sky' ? { y: GATE_FIELDS.y } : GATE_FIELDS;
}

function pieceFields(kind: KindName, gates: number): Fields<string> {
  return { gate: [0, gates - 1], ...KINDS[kind].fields };
}

function checkedGates(count: number): number {
  if (count > MOST_GATES) refuse('too-many-gates', MOST_GATES);
  return count || refuse('stage-out-of-range');
}

function checkedPieces(count: number): number {
  return count > MOST_PIECES ? refuse('too-many-pieces', MOST_PIECES) : count;
}

function writeLabel({ title = '', maker, origin }: Stage): string {
  const credits = maker
    ? [maker.toString(36), ...(origin ? [origin.id.toString(36), origin.title] : [])]
    : [];
  const label = [title, ...credits].join(BETWEEN_CREDITS);
  return label && BEFORE_TITLE + label;
}

function readLabel(label: string): Pick<Stage, 'title' | 'maker' | 'origin'> {
  const parts = label.split(BETWEEN_CREDITS);
  if (parts.some((part) => [...part].length > LONGEST_NAME)) refuse('stage-out-of-range');
  const [title, maker, id, originTitle = ''] = parts;
  return {
    ...(title && { title }),
    ...(maker && { maker: Number.parseInt(maker, 36) >>> 0 }),
    ...(id && { origin: { id: Number.parseInt(id, 36) >>> 0, title: originTitle } }),
  };
}

/** For a stage whose pieces are known to fit. They are put in the order of their gates. */
export function packTrusted(stage: Stage): string {
  const { land, gates, pieces } = stage;
  const writer = new BitWriter();
  const fitsFirst =
    gates.every(({ shape }) => !shape) &&
    pieces.every(({ kind }) => KIND_NAMES.indexOf(kind) < KINDS_IN_PACKING_1);
  const packing = fitsFirst ? 1 : 2;
  if (packing === 2) writer.bits(PACKING_2, LAND_BITS);
  writer.bits(LANDS.indexOf(land), LAND_BITS);
  writer.number(checkedGates(gates.length));
  for (const gate of gates) {
    if (packing === 2) writer.bits(gate.shape ? SHAPES.indexOf(gate.shape) + 1 : 0, SHAPE_BITS);
    writeFields(writer, gateFields(gate.shape), gate);
  }
  writer.number(checkedPieces(pieces.length));
  for (const piece of [...pieces].sort((a, b) => a.gate - b.gate)) {
    writer.bits(KIND_NAMES.indexOf(piece.kind), KIND_BITS[packing]);
    writeFields(writer, pieceFields(piece.kind, gates.length), piece);
  }
  return writer.finish() + writeLabel(stage);
}

/** Throws a `Refusal` for a stage outside the limits. The check reads each of its giants. */
export function packStage(stage: Stage): string {
  const name = packTrusted(stage);
  if (stage.pieces.some((piece) => kindOf(piece).isKnown?.(piece) === false)) refuse('stage-out-of-range');
  const crowding = crowdingOf(stage.pieces);
  return crowding ? refuse(crowding, MOST_AT_A_GATE) : name;
}

/** The part of a stage's name, or of a key that ends in one, that a new title leaves alone. */
export function untitled(name: string): string {
  return name.split(BEFORE_TITLE, 1)[0];
}

/** The title in a stage's name, with none of the work of unpacking it. */
export function titleIn(name: string): string {
  return name.slice(untitled(name).length + 1).split(BETWEEN_CREDITS, 1)[0];
}

/** A short number for the gates and pieces of the stage with this name. */
export function stageId(name: string): number {
  return hashText(untitled(name));
}

function readGate(reader: BitReader, packing: number): Gate {
  const code = packing === 2 ? reader.bits(SHAPE_BITS) : 0;
  const shape = code ? (SHAPES[code - 1] ?? refuse('link-newer')) : undefined;
  return { opening: SKY_OPENING, ...readFields(reader, gateFields(shape)), ...(shape && { shape }) };
}

function readStage(reader: BitReader): Stage {
  const first = reader.bits(LAND_BITS);
  const packing = first === PACKING_2 ? 2 : 1;
  const land = LANDS[packing === 2 ? reader.bits(LAND_BITS) : first] ?? refuse('link-newer');
  const gates = Array.from({ length: checkedGates(reader.number()) }, () => readGate(reader, packing));
  const pieces = Array.from({ length: checkedPieces(reader.number()) }, () => {
    const kind = KIND_NAMES[reader.bits(KIND_BITS[packing])] ?? refuse('link-newer');
    const piece = { kind, ...readFields(reader, pieceFields(kind, gates.length)) } as Piece;
    return kindOf(piece).isKnown?.(piece) === false ? refuse('link-newer') : piece;
  });
  return { land, gates, pieces };
}

/** Throws a `Refusal` for any text that `packStage` would not have written. */
export function unpackStage(name: string): Stage {
  const packed = untitled(name);
  const label = readLabel(name.slice(packed.length + 1));
  try {
    const stage = { ...readStage(new BitReader(packed)), ...label };
    // Packing it again checks every range, and leaves each stage with one name.
    if (packStage(stage) !== name) refuse('not-a-stage');
    // Browsers count letters differently, so a title is cleaned rather than refused.
    if (stage.title) stage.title = cleanName(stage.title);
    if (stage.origin) stage.origin.title = cleanName(stage.origin.title);
    return stage;
  } catch (error) {
    if (error instanceof RangeError) refuse('not-a-stage');
    throw error;
  }
}
