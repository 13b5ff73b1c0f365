import { linear } from '../../engine/easing.ts';
import { feathersInAll } from '../../game/progress/feathers.ts';
import { button, h, mainButton } from '../../ui/dom.ts';
import type { Enter } from '../services.ts';
import { FILM_SECONDS, HOME_SECONDS, homecoming, LANDINGS } from './homecoming.ts';
import { ALL_FEATHERS } from './progress.ts';

export const enter: Enter<'finale'> = (
  { words, store, world, page, sound, effects, go },
  _,
  { timers, tween },
) => {
  const film = homecoming(world);
  const back = (): unknown => go('journey', {}, 'cover');
  const tally = h('div', 'outlined');
  let seconds = FILM_SECONDS;

  function countFeathers(): void {
    const feathers = feathersInAll(store.save);
    tally.replaceChildren(
      h('p', 'with-feather', words.map.total({ count: feathers, of: ALL_FEATHERS })),
      h('p', '', feathers < ALL_FEATHERS ? words.map.feathersLeft : words.map.everyFeather),
    );
  }

  function arrive(): void {
    countFeathers();
    const heading = h('h1', 'big', words.map.home);
    page.show(h('section', 'screen live finale', heading, tally, mainButton(words.journey.map, back)));
    page.announce(
      `${words.map.home} ${words.map.total({ count: feathersInAll(store.save), of: ALL_FEATHERS })}`,
    );
    effects()?.celebrate();
  }

  if (world.reducedMotion) arrive();
  else {
    // No main button yet, so that one press too many on Next does not end the film.
    const heading = h('h1', { className: 'outlined', tabIndex: -1 }, words.map.homeward);
    page.show(h('section', 'screen live finale', heading, button(words.journey.map, back)));
    seconds = 0;
    tween().to(FILM_SECONDS, linear, (t) => (seconds = t * FILM_SECONDS));
    for (const [index, time] of LANDINGS.entries())
      timers.after(time, () => sound()?.play('boing', 2 * index));
    timers.after(HOME_SECONDS, arrive);
  }

  return {
    back,
    refresh: countFeathers,
    draw: () => film.draw(world.reducedMotion ? FILM_SECONDS : seconds, store.settings.look),
    exit() {
      film.remove();
      effects()?.clear();
    },
  };
};
