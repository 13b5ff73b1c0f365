/**
 * A stage as a person writes it. First comes the land. Each gate is then a height, an opening and any shape, followed
 * by the pieces that belong to it. Open sky has no opening. `#` begins a comment. Capitals, spacing and line breaks do not matter.
 *
 *     town
 *     240 150
 *     220 sky
 *     240 150 fork
 *     200 140  seed x=-78 y=210  slide travel=20 period=360 phase=0
 */

import { orRefusal, Refusal } from '../input/refusal.ts';
import { GATE_FIELDS, type Gate, SHAPES, SKY_OPENING } from './gate.ts';
import { packStage } from './packing.ts';
import type { KindName, Piece } from './pieces/index.ts';
import { KINDS } from './pieces/index.ts';
import type { Range } from './pieces/kind.ts';
import type { Stage } from './stage.ts';
import { LANDS, MOST_GATES, MOST_PIECES } from './stage.ts';

export type TextProblem =
  | { kind: 'land' | 'gate' }
  | { kind: 'unexpected'; word: string }
  | { kind: 'number'; word: string; low: number; high: number }
  | { kind: 'limit'; refusal: Refusal };

/** Text that is not a stage. Lines count from 1. */
export class TextFault extends Error {
  readonly line: number;
  readonly problem: TextProblem;

  constructor(line: number, problem: TextProblem) {
    super(`Line ${line}: ${JSON.stringify(problem)}`);
    this.line = line;
    this.problem = problem;
  }
}

interface Word {
  text: string;
  line: number;
  beginsLine: boolean;
}

/** The word after a code fence names a language, unless the stage begins there. */
const FENCE_LANGUAGE = new RegExp(`\`\`\`(?!${LANDS.join('|')})[a-z]+`);
/** A copied message may begin `[12:30] Ann:`. */
const SENDER = /^\[[^\]]*\][^:]*:/;

/** Undoes what keyboards and chat apps do to text: other dashes and widths, unseen marks, quoting, styling and wrapping. */
function wordsOf(text: string): Word[] {
  const lines = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(FENCE_LANGUAGE, '')
    .split(/\r\n?|[\n\u2028\u2029]/);
  const words: Word[] = [];
  for (const [index, line] of lines.entries()) {
    const parts = line
      .replace(SENDER, '')
      .replace(/#.*|^[\s>]+|[`*_~•\p{Quotation_Mark}]/gu, ' ')
      .replace(/[\p{Pd}\u2212]/gu, '-')
      .split(/[,;.]?(?:\s|$)/)
      .filter(Boolean);
    for (const part of parts) {
      const before = words.at(-1);
      // A space or a line break beside a sign does not end the word.
      if (before && (/[-=]$/.test(before.text) || part.startsWith('='))) before.text += part;
      else words.push({ text: part, line: index + 1, beginsLine: before?.line !== index + 1 });
    }
  }
  return words;
}

function wholeNumber(text: string | undefined, line: number, word: string, [low, high]: Range): number {
  const value = /^[-+]?\d+$/.test(text ?? '') ? Number(text) || 0 : Number.NaN;
  if (!(value >= low && value <= high)) throw new TextFault(line, { kind: 'number', word, low, high });
  return value;
}

function isKind(word: string): word is KindName {
  return Object.hasOwn(KINDS, word);
}

/** Takes the rest of a gate off the end of `words`. A number alone on its line lacks its opening: no app wraps a line so soon. */
function readGate({ text, line, beginsLine }: Word, words: Word[]): Gate {
  const y = wholeNumber(text, line, 'y', GATE_FIELDS.y);
  const second = words.at(-1)?.line === line || !beginsLine ? words.pop() : undefined;
  if (second?.text === 'sky') return { y, opening: SKY_OPENING, shape: 'sky' };
  const opening = wholeNumber(second?.text, line, 'opening', GATE_FIELDS.opening);
  const shape = SHAPES.find((each) => each !== 'sky' && each === words.at(-1)?.text);
  if (shape) words.pop();
  return { y, opening, ...(shape && { shape }) };
}

/** Takes the piece's `name=value` words off the end of `words`, which is in reverse order. */
function readPiece(kind: KindName, line: number, gate: number, words: Word[]): Piece {
  const fields: Record<string, Range> = KINDS[kind].fields;
  const given: Record<string, Word> = {};
  while (words.at(-1)?.text.includes('=')) {
    const [word] = words.splice(-1);
    const [name] = word.text.split('=');
    if (!Object.hasOwn(fields, name) || given[name])
      throw new TextFault(word.line, { kind: 'unexpected', word: word.text });
    given[name] = { ...word, text: word.text.slice(name.length + 1) };
  }
  const values = Object.entries(fields).map(([name, range]) => [
    name,
    wholeNumber(given[name]?.text, given[name]?.line ?? line, `${kind} ${name}`, range),
  ]);
  return { kind, gate, ...Object.fromEntries(values) };
}

/** The stage, with the line of each gate. Every word is used, or else this throws a `TextFault` that names the line. */
export function readStageText(text: string): { stage: Stage; lines: number[] } {
  const words = wordsOf(text).reverse();
  const first = words.pop();
  const land = LANDS.find((each) => each === first?.text);
  if (!first || !land) throw new TextFault(first?.line ?? 1, { kind: 'land' });
  if (!words.length) throw new TextFault(first.line, { kind: 'gate' });

  const stage: Stage = { land, gates: [], pieces: [] };
  const { gates, pieces } = stage;
  const lines: number[] = [];
  for (let word = words.pop(); word; word = words.pop()) {
    const { line } = word;
    if (isKind(word.text) && gates.length) pieces.push(readPiece(word.text, line, gates.length - 1, words));
    else if (/^[-+]?\d/.test(word.text)) {
      gates.push(readGate(word, words));
      lines.push(line);
    } else throw new TextFault(line, { kind: 'unexpected', word: word.text });
    if (gates.length > MOST_GATES || pieces.length > MOST_PIECES) break;
  }
  return { stage, lines };
}

/** It also throws a `TextFault` for a stage past the limits. */
export function parseStage(text: string): Stage {
  const { stage, lines } = readStageText(text);
  checkLimits(stage, lines);
  return stage;
}

/** `lines` has the line of each gate. The fault names the first gate at which the stage passes a limit. */
function checkLimits(stage: Stage, lines: readonly number[]): void {
  if (!(orRefusal(() => packStage(stage)) instanceof Refusal)) return;
  for (const [last, line] of lines.entries()) {
    const start = {
      ...stage,
      gates: stage.gates.slice(0, last + 1),
      pieces: stage.pieces.filter(({ gate }) => gate <= last),
    };
    const refusal = orRefusal(() => packStage(start));
    if (refusal instanceof Refusal) throw new TextFault(line, { kind: 'limit', refusal });
  }
}

function writePiece(piece: Piece): string {
  const fields = Object.keys(KINDS[piece.kind].fields).map((name) => `${name}=${Reflect.get(piece, name)}`);
  return [piece.kind, ...fields].join(' ');
}

/** The text that `parseStage` reads. It has no title. */
export function writeStage({ land, gates, pieces }: Stage): string {
  const rows = gates.map(({ y, opening, shape = '' }, gate) =>
    [
      shape === 'sky' ? `${y} sky` : `${y} ${opening} ${shape}`.trim(),
      ...pieces.filter((piece) => piece.gate === gate).map(writePiece),
    ].join('  '),
  );
  return [land, ...rows].join('\n');
}
