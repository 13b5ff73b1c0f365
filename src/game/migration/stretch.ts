/**
 * A stretch is a few designed gates, in a stage's own text. Its last gate is still and at `JOIN`'s height, and none of its
 * pieces reaches past either end. So any two stretches join, and each can be simulated and proved alone.
 */

import { GAP_HALF_HEIGHT } from '../rules/constants.ts';
import { type Gate, SKY_OPENING } from '../stages/gate.ts';
import { type KindName, kindOf } from '../stages/pieces/index.ts';
import { LANDS, type Land, type Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';

export interface StretchText {
  id: string;
  /** From 1, gentle, to 5. */
  grade: number;
  /** Its first seed is where Migration lays an egg. */
  text: string;
}

/** Its text is read when it is first needed, so that no other flight waits for that. */
export class Stretch {
  readonly id: string;
  readonly grade: number;
  #text: string;
  #stage?: Stage;

  constructor({ id, grade, text }: StretchText) {
    this.id = id;
    this.grade = grade;
    this.#text = text;
  }

  static all(...lists: StretchText[][]): Stretch[] {
    return lists.flat().map((text) => new Stretch(text));
  }

  get stage(): Stage {
    this.#stage ??= parseStage(this.#text);
    return this.#stage;
  }

  /** The form that it brings, if any. */
  get form(): KindName | undefined {
    return this.stage.pieces.find((piece) => kindOf(piece).forms)?.kind;
  }
}

/** The narrowest gate that can come before a stretch. */
export const JOIN: Gate = { y: 220, opening: 2 * GAP_HALF_HEIGHT };

export function gatesIn(stages: readonly Stage[]): number {
  return stages.reduce((sum, { gates }) => sum + gates.length, 0);
}

/** One stage of several in a row, in the land of the first. */
export function inARow(...parts: Stage[]): Stage {
  const whole: Stage = { land: parts[0].land, gates: [], pieces: [] };
  for (const { gates, pieces } of parts) {
    whole.pieces.push(...pieces.map((piece) => ({ ...piece, gate: piece.gate + whole.gates.length })));
    whole.gates.push(...gates);
  }
  return whole;
}

/** A stretch as a stage of its own, whose first gate stands for the last of the stretch before. */
export function afterJoin(stage: Stage): Stage {
  return inARow({ land: stage.land, gates: [JOIN], pieces: [] }, stage);
}

/** Two gates of open sky. The next land begins at the first, before any pipe can come into view. */
export function borderTo(land: Land): Stage {
  return {
    land,
    gates: Array(2).fill({ y: JOIN.y, opening: SKY_OPENING, shape: 'sky' }),
    pieces: [{ kind: 'border', gate: 0, land: LANDS.indexOf(land) + 1 }],
  };
}

/** The least misfit first. Each item's is asked for once, in order, so it may be drawn by chance. */
export function bestFirst<Item>(items: readonly Item[], misfitOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, misfit: misfitOf(item) }))
    .sort((a, b) => a.misfit - b.misfit)
    .map(({ item }) => item);
}

export function withSeeds(stage: Stage, count: number): Stage {
  const dropped = stage.pieces.filter(({ kind }) => kind === 'seed').slice(count);
  return { ...stage, pieces: stage.pieces.filter((piece) => !dropped.includes(piece)) };
}

export function narrowed(stage: Stage, pixels: number): Stage {
  const narrow = (gate: Gate): Gate =>
    gate.shape === 'sky' ? gate : { ...gate, opening: Math.max(JOIN.opening, gate.opening - pixels) };
  return { ...stage, gates: stage.gates.map(narrow) };
}
