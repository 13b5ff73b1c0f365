/** Brings the wind-ups to a flight, and counts them down. */

import { WIND_UPS, windUpsOn } from '../../game/pilots/wind-ups.ts';
import { art, h } from '../../ui/dom.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

function wantsWindUps({ store: { settings }, world }: Services): boolean {
  const needsCalm = world.reducedMotion || world.highContrast || settings.guide;
  return settings.windUps === 'system' ? !needsCalm : settings.windUps === 'on';
}

export function windUpsHud(services: Services, { attempt, last, view }: HudSetting): Hud | undefined {
  const { words, store, world, page, effects } = services;
  const { race, rivals, contest, course } = attempt;
  // In a duel they would hide the friend.
  if (
    contest.kind === 'practice' ||
    course.gates < Infinity ||
    course.terrain ||
    rivals.length ||
    !wantsWindUps(services)
  )
    return undefined;
  const windUps = windUpsOn(course);
  const count = h('span', '');
  const picture = art(world.sheet.picture('windUp').canvas, words.windUps.name);
  let shown = -1;
  let isLastFlying = false;

  race.windUps = windUps;
  view.element.prepend(h('p', 'outlined corner left counter', picture, count));
  if (!last && !Object.keys(store.save.outflown).length && !view.moreNotes.hasChildNodes())
    view.moreNotes.append(h('p', 'outlined', words.windUps.introduction({ count: WIND_UPS })));

  return {
    update() {
      const { run } = race.star.flyer;
      if (isLastFlying || run.ending) return;
      const down = windUps.filter((windUp) => windUp.isDownBefore(windUp.tickShownAt(run.tick))).length;
      // The guide tone needs the quiet.
      if (down > shown && shown >= 0 && !store.settings.guide) services.sound()?.play('tink', (down % 4) - 2);
      if (down !== shown) count.textContent = `${WIND_UPS - down}`;
      shown = down;
      isLastFlying = race.outflown === WIND_UPS;
      if (!isLastFlying) return;
      count.className = 'with-crown';
      count.textContent = '';
      effects()?.celebrate(words.windUps.lastFlying);
      page.announce(words.windUps.lastFlying);
    },
  };
}
