import { BIRDS } from '../../game/progress/birds.ts';
import { FEATHERS, feathersOn, stagesFinished } from '../../game/progress/feathers.ts';
import type { Save } from '../../game/save/save.ts';
import { JOURNEY } from '../../game/stages/journey/index.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../../game/stages/journey/lands.ts';
import { HOME } from '../go-to-stage.ts';

/** The bird that each land hatches, and the stages that it takes. */
export const HATCHLINGS: { look: number; needs: number }[] = JOURNEY_LANDS.map(({ bird }, land) => ({
  look: BIRDS.findIndex(({ id }) => id === bird),
  needs: LAST_STAGES[land],
}));

/** The first stage not finished, then the first with a feather left, and at last home. */
export function nextStop(save: Save): number {
  const finished = stagesFinished(save);
  if (finished < JOURNEY.length) return finished + 1;
  return JOURNEY.findIndex((_, index) => feathersOn(save, index + 1).length < FEATHERS.length) + 1 || HOME;
}
