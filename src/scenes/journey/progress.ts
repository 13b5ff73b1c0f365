import { hashText } from '../../engine/random.ts';
import { FEATHERS, feathersOn, stagesFinished } from '../../game/progress/feathers.ts';
import type { Save } from '../../game/save/save.ts';
import { EARLIER_VERSIONS } from '../../game/stages/journey/earlier-versions.ts';
import { JOURNEY, STAGES } from '../../game/stages/journey/index.ts';
import { HOME } from '../go-to-stage.ts';

/** The first stage not finished, then the first with a feather left, and at last home. */
export function nextStop(save: Save): number {
  const finished = stagesFinished(save);
  if (finished < JOURNEY.length) return finished + 1;
  return JOURNEY.findIndex((_, index) => feathersOn(save, index + 1).length < FEATHERS.length) + 1 || HOME;
}

/** Whether the player has flown a stage only as it was before it was rebuilt. */
export function isNewVersion({ courses }: Save, number: number): boolean {
  const { id, name } = STAGES[number - 1];
  const flown = Object.keys(courses).flatMap((key) => /^journey@\d+:(.*)/.exec(key)?.[1] ?? []);
  return !flown.includes(name) && flown.some((each) => EARLIER_VERSIONS[hashText(each)] === id);
}
