/**
 * A stretch is a few designed gates, in a stage's own text. Its last gate is still and at `JOIN`'s height, and none of its
 * pieces reaches past either end. So any two stretches join, and each can be simulated and proved alone.
 */

import { GAP_HALF_HEIGHT } from '../rules/constants.ts';
import type { Gate } from '../stages/gate.ts';
import type { Stage } from '../stages/stage.ts';

export interface StretchText {
  id: string;
  /** From 1, gentle, to 5. */
  grade: number;
  /** Its first seed is where Migration lays an egg. */
  text: string;
}

export interface Stretch extends Omit<StretchText, 'text'> {
  stage: Stage;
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

export function withSeeds(stage: Stage, count: number): Stage {
  const dropped = stage.pieces.filter(({ kind }) => kind === 'seed').slice(count);
  return { ...stage, pieces: stage.pieces.filter((piece) => !dropped.includes(piece)) };
}

export function narrowed(stage: Stage, pixels: number): Stage {
  const narrow = (gate: Gate): Gate =>
    gate.shape === 'sky' ? gate : { ...gate, opening: Math.max(JOIN.opening, gate.opening - pixels) };
  return { ...stage, gates: stage.gates.map(narrow) };
}
