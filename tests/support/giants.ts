import { stageCourse } from '../../src/game/modes/journey.ts';
import { giantTicks } from '../../src/game/stages/giants/giant.ts';
import { KINDS } from '../../src/game/stages/pieces/index.ts';
import { parseStage } from '../../src/game/stages/text.ts';

export const GIANTS = ['crane', 'whale', 'worm', 'avalanche', 'hawk'];

/** Open sky, with a giant at one gate. */
export const arena = (kind, attacks, strength, gate = 0) =>
  stageCourse(
    parseStage(
      `town\n${'200 sky\n'.repeat(gate + 1)}${kind} attacks=${attacks} strength=${strength}\n${'200 sky\n'.repeat(17)}`,
    ),
  );

/** For each of a giant's ticks. */
export function actorsOf(...giant) {
  const { stage } = arena(...giant);
  const [piece] = stage.pieces;
  const [from, to] = giantTicks(piece);
  return Array.from({ length: to - from }, (_, tick) => KINDS[piece.kind].actors(piece, from + tick, stage));
}
