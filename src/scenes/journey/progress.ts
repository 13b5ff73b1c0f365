import { hashText } from '../../engine/random.ts';
import { FEATHERS, feathersOn, isOpen, stagesFinished } from '../../game/progress/feathers.ts';
import type { Save } from '../../game/save/save.ts';
import { EARLIER_VERSIONS } from '../../game/stages/journey/earlier-versions.ts';
import { FLIGHT_HOME, isBonus, JOURNEY, STAGES } from '../../game/stages/journey/index.ts';
import { HOME } from '../go-to-stage.ts';

/** The names of the Journey's courses that the player has flown, at any speed. */
function flownIn({ courses }: Save): string[] {
  return Object.keys(courses).flatMap((key) => /^journey@\d+:(.*)/.exec(key)?.[1] ?? []);
}

/** The first stage not finished, then home. After that flight, the first stage with a feather left. */
export function nextStop(save: Save): number {
  const finished = stagesFinished(save);
  if (finished < JOURNEY.length) return finished + 1;
  if (!flownIn(save).includes(FLIGHT_HOME.name)) return HOME;
  return JOURNEY.findIndex((_, index) => feathersOn(save, index + 1).length < FEATHERS.length) + 1 || HOME;
}

/** Whether the player has flown a stage only as it was before it was rebuilt. */
export function isNewVersion(save: Save, number: number): boolean {
  const { id, name } = STAGES[number - 1];
  const flown = flownIn(save);
  return !flown.includes(name) && flown.some((each) => EARLIER_VERSIONS[hashText(each)] === id);
}

/** Whether a stage is a bonus that is open, and that the player has yet to try. */
export function isNewBonus(save: Save, number: number): boolean {
  const isTried = feathersOn(save, number).length > 0 || flownIn(save).includes(STAGES[number - 1].name);
  return isBonus(number) && isOpen(save, number) && !isTried;
}
