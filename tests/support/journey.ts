import { journeyCourse } from '../../src/game/modes/journey.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';

/** Tests name a stage by its id, since adding a stage changes the numbers of those after it. */
export const numberOf = (id) => STAGES.findIndex((stage) => stage.id === id) + 1;

export const courseOfStage = (id) => journeyCourse(numberOf(id));
