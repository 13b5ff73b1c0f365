/** The three missions on the pause screen, and a brief tick as one is done. */

import { currentMissions, isDoneBy, placeOf } from '../../game/missions/missions.ts';
import { now } from '../../platform/browser.ts';
import { fill, h } from '../../ui/dom.ts';
import { missionDoneText } from '../../ui/phrases/mission.ts';
import { goToMission, missionButton, missionLine } from '../mission-view.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

export function missionsHud(services: Services, { attempt, view, resume }: HudSetting): Hud | undefined {
  const { words, store, page, sound } = services;
  if (!store.isKnown) return undefined;
  const missions = currentMissions(store.save);
  const place = placeOf(store.save, attempt.contest);
  const list = h('div', 'stack missions');
  const tick = h('p', { className: 'mission-tick corner left', ariaHidden: 'true' });
  let waiting = missions.filter((mission) => mission.place === place);
  let seen = 0;

  function showList(): void {
    const buttons = missions.map((mission) =>
      missionButton(services, mission, () =>
        mission.place === place ? resume() : goToMission(services, mission),
      ),
    );
    fill(list, ...buttons);
  }

  showList();
  view.pauseAside.append(list);
  // Play stays the bare classic.
  if (place !== 'classic') view.element.append(tick);

  return {
    update() {
      if (!waiting.length || seen === attempt.log.length || attempt.flyer.run.ending) return;
      seen = attempt.log.length;
      const flown = attempt.flown(now());
      const done = waiting.find((mission) => isDoneBy(mission, flown));
      if (!done) return;
      waiting = waiting.filter((mission) => mission !== done);
      attempt.save(now());
      showList();
      if (!tick.parentNode) return;
      fill(tick, missionLine(services, done, true));
      // The guide tone needs the quiet.
      if (store.settings.guide) return;
      sound()?.play('medal');
      page.announce(missionDoneText(words, done));
    },
  };
}
