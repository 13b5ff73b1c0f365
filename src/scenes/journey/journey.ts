import { inOutQuad } from '../../engine/easing.ts';
import { lerp } from '../../engine/math.ts';
import { ALL_FEATHERS, feathersInAll } from '../../game/progress/feathers.ts';
import { isBonus } from '../../game/stages/journey/index.ts';
import { WING_LEVEL, waitingPose } from '../../render/bird-pose.ts';
import { button, h, mainButton } from '../../ui/dom.ts';
import { stageTitle } from '../../ui/phrases/course-title.ts';
import { goToStage, HOME } from '../go-to-stage.ts';
import type { Enter } from '../services.ts';
import { mapView } from './map-view.ts';
import { nextStop } from './progress.ts';
import { TRAIL } from './trail.ts';

/** Long enough for the screen to be uncovered. */
const TAKE_OFF_SECONDS = 0.35;
/** To the next stop. A longer flight is faster. */
const HOP_SECONDS = 0.8;

export const enter: Enter<'journey'> = (services, { from }, { tween }) => {
  const { words, store, world, page, clock, backToMenu: back } = services;
  const next = nextStop(store.save);
  const feathers = feathersInAll(store.save);
  const play = (): void => goToStage(services, next);
  const map = mapView(services, (stop) => goToStage(services, stop));
  const caption = next === HOME ? words.map.flightHome : stageTitle(words, next);
  const total = h(
    'span',
    {
      className: 'with-feather',
      role: 'img',
      ariaLabel: words.map.total({ count: feathers, of: ALL_FEATHERS }),
    },
    `${feathers}/${ALL_FEATHERS}`,
  );
  const end = TRAIL.placeOfStop(next);
  const start = from && !isBonus(from) && !world.reducedMotion ? TRAIL.placeOfStop(from) : end;
  const flight = tween();
  let place = start;
  if (start !== end)
    flight
      .wait(TAKE_OFF_SECONDS)
      .to(HOP_SECONDS * Math.sqrt(Math.abs(end - start)), inOutQuad, (t) => (place = lerp(start, end, t)));

  page.show(
    h(
      'section',
      'screen atlas',
      h('h1', 'spoken', words.modes.journey),
      map.element,
      h(
        'footer',
        'panel',
        h('p', '', h('span', '', caption), total),
        h('div', 'row', mainButton(words.play, play), button(words.screens.menu, back)),
      ),
    ),
  );

  return {
    press: play,
    // Up is a flap key elsewhere. Here it climbs the map.
    keys: store.settings.keys.flap.filter((key) => !key.startsWith('Arrow')),
    back,
    refresh: services.reenter,
    draw: () => map.draw(place, flight.busy ? waitingPose(clock.time).wing : WING_LEVEL),
  };
};
