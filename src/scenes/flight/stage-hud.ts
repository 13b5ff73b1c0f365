/** A stage of the Journey, or one that came by link. */

import { reachedStage } from '../../game/progress/feathers.ts';
import { isFlightHome, STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import { button } from '../../ui/dom.ts';
import { contestTitle } from '../../ui/phrases/course-title.ts';
import type { Hud, HudSetting, Services } from '../services.ts';
import { wayHud } from './way-hud.ts';

export function offerStartOver({ words, go }: Services, { attempt: { contest }, view }: HudSetting): void {
  view.pauseActions.append(button(words.journey.restart, () => go('play', { contest })));
}

export function stageHud(services: Services, setting: HudSetting): Hud {
  const { words, store, go, world } = services;
  const { contest } = setting.attempt;
  const { course } = contest;
  const [number, stop, isHome] = [
    stageNumberOf(course),
    reachedStage(store.save, course),
    isFlightHome(course),
  ];
  const named = number ? words.journey.stages[STAGES[number - 1].id] : undefined;

  offerStartOver(services, setting);
  if (stop || isHome)
    setting.view.pauseActions.append(button(words.journey.map, () => go('journey', { from: stop }, 'cover')));
  const way = wayHud(
    services,
    setting,
    named
      ? [named.title, named.hint, !stop && words.journey.notReached]
      : [contestTitle(words, contest), isHome && words.map.homeHint],
  );
  return {
    ...way,
    update() {
      way.update();
      // The bar shows how far the bird has come.
      world.score = undefined;
    },
  };
}
