/** The two pieces that bring a giant, and what each of them means that it will do. */

import { Content } from '../../content/content.ts';
import { gateDistance } from '../../rules/gates.ts';
import type { AtGate, Range } from '../pieces/kind.ts';
import type { AVALANCHE_TABLE } from './attacks/avalanche.ts';
import type { CRANE_TABLE } from './attacks/crane.ts';
import type { HAWK_TABLE } from './attacks/hawk.ts';
import type { WHALE_TABLE } from './attacks/whale.ts';
import type { WORM_TABLE } from './attacks/worm.ts';
import {
  ATTACK_GATES,
  type Attack,
  DEFEAT_GATES,
  ENTRANCE_GATES,
  GATE_TICKS,
  GIANT_NAMES,
  type Giant,
  type GiantName,
  type Plan,
  type Row,
} from './giant.ts';

/** A giant that makes the first rows of its table in order, and then falls by itself. */
export interface Drill<Name extends GiantName = GiantName> extends AtGate<Name> {
  /** Its length. Each attack is fiercer than the one before. */
  attacks: number;
  strength: number;
}

export const SLOTS = ['first', 'second', 'third', 'fourth'] as const;

/** A giant that can be knocked out. `giant` and the attack in each slot count from 1, and an empty slot is 0. */
export interface Fight extends AtGate<'fight'>, Record<(typeof SLOTS)[number], number> {
  giant: number;
  strength: number;
}

/** A drill has one type for each giant, so that `kind` tells them apart. */
export type GiantPiece = Fight | { [Name in GiantName]: Drill<Name> }[GiantName];

export const GIANTS: Record<GiantName, Content<Giant>> = {
  crane: new Content(async () => (await import('./crane.ts')).crane),
  whale: new Content(async () => (await import('./whale.ts')).whale),
  worm: new Content(async () => (await import('./worm.ts')).worm),
  avalanche: new Content(async () => (await import('./avalanche.ts')).avalanche),
  hawk: new Content(async () => (await import('./hawk.ts')).hawk),
};

export type AttackId = Extract<
  (
    | typeof CRANE_TABLE
    | typeof WHALE_TABLE
    | typeof WORM_TABLE
    | typeof AVALANCHE_TABLE
    | typeof HAWK_TABLE
  )[number],
  Attack
>['id'];

/** The attacks that a fight with this giant can have. The first is number 1. */
export function attacksOf(name: GiantName): Attack<AttackId>[] {
  const [, , , ...attacks] = GIANTS[name].value.table;
  return attacks as Attack<AttackId>[];
}

export function giantOf(piece: Fight | Drill): GiantName {
  return piece.kind === 'fight' ? GIANT_NAMES[piece.giant - 1] : piece.kind;
}

/** The numbers of a fight's attacks, in order. */
export function numbersIn(fight: Fight): number[] {
  return SLOTS.map((slot) => fight[slot]).filter(Boolean);
}

function rowsOf(piece: Fight | Drill): [row: Row, gates: number][] {
  if (piece.kind !== 'fight')
    return GIANTS[piece.kind].value.table.slice(0, piece.attacks).map((row) => [row, ATTACK_GATES]);
  const attacks = attacksOf(giantOf(piece));
  return numbersIn(piece).map((number) => [attacks[number - 1], attacks[number - 1].restarts.length]);
}

export function planOf(piece: Fight | Drill): Plan {
  const { strength } = piece;
  let end = ENTRANCE_GATES * GATE_TICKS;
  const acts = rowsOf(piece).map(([row, gates]) => {
    const start = end;
    end += gates * GATE_TICKS;
    return { row, start, end };
  });
  const opening = 134 - 10 * strength;
  return { name: giantOf(piece), isFight: piece.kind === 'fight', strength, opening, acts, defeat: end };
}

/** The tick, counted from the giant's gate, on which its last attack ends. */
export function defeatTick(piece: Fight | Drill): number {
  return planOf(piece).defeat;
}

export function giantSpan(piece: Fight | Drill): number {
  return defeatTick(piece) / GATE_TICKS + DEFEAT_GATES;
}

export function giantTicks(piece: Fight | Drill): Range {
  return [gateDistance(piece.gate), gateDistance(piece.gate + giantSpan(piece))];
}
