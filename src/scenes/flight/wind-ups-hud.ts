/** Brings the wind-ups to a flight, and counts them down. */

import { friendsOn } from '../../game/flock/flock.ts';
import { WIND_UPS, windUpsOn } from '../../game/pilots/wind-ups.ts';
import { art, h } from '../../ui/dom.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

function wantsWindUps({ store: { settings }, world }: Services): boolean {
  const needsCalm = world.reducedMotion || world.highContrast || settings.guide;
  return settings.windUps === 'system' ? !needsCalm : settings.windUps === 'on';
}

export function windUpsHud(services: Services, { attempt, last, view }: HudSetting): Hud | undefined {
  const { words, store, world, page, effects } = services;
  const { race } = attempt;
  const { course } = race;
  // They know only endless plain pipes, and in a duel they would hide the friend.
  if (course.terrain || course.date || friendsOn(store.save, course).length || !wantsWindUps(services))
    return undefined;
  const count = h('span', '');
  const picture = art(world.sheet.picture('windUp').canvas, words.windUps.name);
  let shown = -1;

  race.windUps = windUpsOn(course);
  view.element.prepend(h('p', 'outlined corner left counter', picture, count));
  if (!last && !Object.keys(store.save.outflown).length && !view.moreNotes.hasChildNodes())
    view.moreNotes.append(h('p', 'outlined', words.windUps.introduction({ count: WIND_UPS })));

  return {
    update() {
      const down = race.outflown ?? 0;
      if (down === shown) return;
      // The guide tone needs the quiet.
      if (shown >= 0 && !store.settings.guide) services.sound()?.play('tink', (down % 4) - 2);
      shown = down;
      count.textContent = `${WIND_UPS - down}`;
      if (down < WIND_UPS || race.star.flyer.run.ending) return;
      count.className = 'with-crown';
      count.textContent = '';
      effects()?.celebrate(words.windUps.lastFlying);
      page.announce(words.windUps.lastFlying);
    },
  };
}
