/** A fight as a part of a stage or of a course. */

import type { Run } from '../../rules/run.ts';
import { SKY_OPENING } from '../gate.ts';
import type { Section } from '../layout.ts';
import { type Piece, piecesOf } from '../pieces/index.ts';
import { startOf } from '../sections.ts';
import type { Land, Stage } from '../stage.ts';
import { DEFEAT_GATES, ENTRANCE_GATES, GIANT_NAMES, type GiantName } from './giant.ts';
import { attacksOf, type Fight, giantOf, giantTicks } from './plans.ts';
import { type Standing, standingIn } from './standing.ts';

const CALM_Y = 220;

/**
 * A whole fight: its open sky, its weak spots, and any form or wind that its attacks bring. `numbers` are those of up
 * to four of the giant's attacks.
 */
export function fightStage(land: Land, name: GiantName, strength: number, numbers: readonly number[]): Stage {
  const [first, second = 0, third = 0, fourth = 0] = numbers;
  const giant = GIANT_NAMES.indexOf(name) + 1;
  const heights: number[] = Array(ENTRANCE_GATES).fill(CALM_Y);
  const pieces: Piece[] = [{ kind: 'fight', gate: 0, giant, strength, first, second, third, fourth }];
  for (const { restarts, weakSpot, pieces: brought = [] } of numbers.map(
    (each) => attacksOf(name)[each - 1],
  )) {
    pieces.push(...brought.map((piece) => ({ ...piece, gate: heights.length + piece.gate })));
    heights.push(...restarts);
    pieces.push({ kind: 'weakspot', gate: heights.length - 1, ...weakSpot });
  }
  heights.push(...Array(DEFEAT_GATES).fill(CALM_Y));
  return { land, gates: heights.map((y) => ({ y, opening: SKY_OPENING, shape: 'sky' })), pieces };
}

export interface FightOnCourse extends Standing {
  name: GiantName;
  fight: Fight;
  section: Section;
}

/** The fight that a bird is in, from the giant's entrance until it has gone. Pass a `tick` to ask about another. */
export function fightOf({ course, seeds, tick: now }: Run, tick: number = now): FightOnCourse | undefined {
  const section = course.terrain?.sectionAt(tick);
  if (!section) return undefined;
  const { layout, firstPiece } = section;
  const start = startOf(section);
  const fight = piecesOf(layout.pieces, 'fight').find((piece) => {
    const [from, to] = giantTicks(piece);
    return tick - start >= from && tick - start < to;
  });
  if (!fight) return undefined;
  const standing = standingIn(fight, layout, { tick: now - start, seeds }, firstPiece);
  return { ...standing, name: giantOf(fight), fight, section };
}
