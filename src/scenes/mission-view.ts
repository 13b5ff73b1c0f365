/** A mission, as the Nest, the pause screen and the results show it. */

import { freshContest } from '../game/attempts/fresh.ts';
import type { Mission } from '../game/missions/list.ts';
import { isWithinReach, stageAt } from '../game/missions/missions.ts';
import { classic } from '../game/modes/classic.ts';
import { rush } from '../game/modes/rush.ts';
import { h } from '../ui/dom.ts';
import { missionText, placeText } from '../ui/phrases/mission.ts';
import { goToStage } from './go-to-stage.ts';
import type { Services } from './services.ts';

/** A stage that is not open yet is shown on the map. */
export function goToMission(services: Services, mission: Mission): void {
  const { store, go } = services;
  const { place } = mission;
  if (place === 'classic' || place === 'rush')
    go('play', { contest: freshContest(place === 'rush' ? rush : classic) }, 'cover');
  else if (place === 'migration') go('migration', {}, 'cover');
  else if (place === 'daily') go('today', { isRepeated: true }, 'cover');
  else if (isWithinReach(store.save, mission)) goToStage(services, stageAt(place));
  else go('journey', {}, 'cover');
}

/** An empty box, or a ticked one. */
export function missionLine({ words }: Services, mission: Mission, isDone = false): HTMLElement {
  const box = h('i', { className: isDone ? 'box ticked' : 'box', ariaHidden: 'true' });
  return h('span', 'mission', box, h('span', '', missionText(words, mission)));
}

export function missionButton(services: Services, mission: Mission, onclick: () => void): HTMLElement {
  const { words, store } = services;
  const line = missionLine(services, mission, !!store.save.missions[mission.id]);
  line.lastElementChild?.append(' ', h('span', 'label', placeText(words, mission.place)));
  return h('button', { type: 'button', className: 'mission-button', onclick }, line);
}
