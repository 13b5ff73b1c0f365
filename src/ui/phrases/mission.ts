import type { Mission, Place } from '../../game/missions/list.ts';
import { stageAt } from '../../game/missions/missions.ts';
import { say, type Words } from '../words/words.ts';
import { stageTitle } from './course-title.ts';

export function missionText(words: Words, { goal, count }: Mission): string {
  return say(words.missions.goals[goal], { count });
}

export function placeText(words: Words, place: Place): string {
  return stageAt(place) ? stageTitle(words, stageAt(place)) : words.modes[place as keyof Words['modes']];
}

/** To be read aloud. */
export function missionDoneText(words: Words, mission: Mission): string {
  return words.missions.done({ mission: missionText(words, mission) });
}
