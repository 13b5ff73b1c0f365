import { stageCourse } from '../../src/game/modes/journey.ts';
import { fightStage } from '../../src/game/stages/giants/fights.ts';
import { giantTicks } from '../../src/game/stages/giants/plans.ts';
import { showOf } from '../../src/game/stages/giants/show.ts';
import { isGiant } from '../../src/game/stages/pieces/index.ts';
import { parseStage } from '../../src/game/stages/text.ts';

export const GIANTS = ['crane', 'whale', 'worm', 'avalanche', 'hawk'];

/** Open sky, with a giant at one gate. */
export const arena = (kind, attacks, strength, gate = 0) =>
  stageCourse(
    parseStage(
      `town\n${'200 sky\n'.repeat(gate + 1)}${kind} attacks=${attacks} strength=${strength}\n${'200 sky\n'.repeat(17)}`,
    ),
  );

/** A fight with these of a giant's attacks, and nothing else. */
export const ring = (name, strength, numbers) => stageCourse(fightStage('town', name, strength, numbers));

/** For each tick of a course's one giant: its actors, and a `danger` for each mark that shows. */
export function framesOf({ stage }) {
  const piece = stage.pieces.find(isGiant);
  const [from, to] = giantTicks(piece);
  const show = showOf(piece, stage);
  return Array.from({ length: to - from }, (_, age) => [
    ...show.actorsAt(from + age),
    ...show.dangers
      .filter((danger) => danger.from <= from + age && from + age <= danger.until)
      .map((danger) => ({ name: 'danger', top: danger.top, bottom: danger.bottom })),
  ]);
}

export const actorsOf = (...giant) => framesOf(arena(...giant));
