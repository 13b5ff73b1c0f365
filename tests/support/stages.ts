import { StageFlyer } from '../../src/game/flight/stage-flyer.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { solveFromRest } from '../../src/game/pilots/solver.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { parseStage } from '../../src/game/stages/text.ts';

/** A stage of level gates, whose second has these pieces. */
export const courseWith = (pieces, gates = 4) =>
  stageCourse(parseStage(`town\n230 140\n230 140 ${pieces}\n${'230 140\n'.repeat(gates - 2)}`));

/** The flaps that take a waiting bird to the finish. */
export const flapsFrom = (run) => solveFromRest(run, gateDistance(run.course.gates - 1));

/** A flyer at the finish, after falling to the ground so many times before the first gate. */
export function finishedAfter(course, crashes) {
  const flyer = new StageFlyer(course);
  for (let tries = 0; tries <= crashes; tries++) {
    flyer.goBack();
    if (tries === crashes) for (const tick of flapsFrom(flyer.run)) flyer.flapAt(tick);
    while (!flyer.run.ending) flyer.step();
  }
  return flyer;
}
