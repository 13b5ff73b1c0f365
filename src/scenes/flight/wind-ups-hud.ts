/** Brings the wind-ups to a flight: their counter, and the switch for flying solo. */

import { WIND_UPS, windUpsOn } from '../../game/pilots/wind-ups.ts';
import { art, button, h, set } from '../../ui/dom.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

function wantsWindUps({ store: { settings }, world }: Services): boolean {
  const needsCalm = world.reducedMotion || world.highContrast || settings.guide;
  return settings.windUps === 'system' ? !needsCalm : settings.windUps === 'on';
}

export function windUpsHud(services: Services, { attempt, last, view }: HudSetting): Hud | undefined {
  const { words, store, world, page, effects, choose } = services;
  const { race, rivals, contest, course } = attempt;
  if (contest.kind === 'practice' || course.gates < Infinity) return undefined;
  const count = h('span', '');
  const picture = art(world.sheet.picture('windUp').canvas, words.windUps.name);
  const counter = h('p', 'outlined corner left counter', picture, count);
  const solo = button(words.windUps.solo, () => {
    choose({ windUps: race.windUps ? 'off' : 'on' });
    follow();
    // The next press of Space is meant as a flap.
    view.element.querySelector<HTMLElement>('[data-main]')?.focus();
  });
  const isNewToWindUps = !last && !rivals.length && !Object.keys(store.save.outflown).length;
  const introduction = h('p', 'outlined', words.windUps.introduction({ count: WIND_UPS }));
  let shown = -1;

  function follow(): void {
    race.windUps = wantsWindUps(services) ? windUpsOn(race.course) : undefined;
    counter.hidden = !race.windUps;
    introduction.hidden = !race.windUps || !isNewToWindUps || view.moreNotes.children[0] !== introduction;
    set(solo, { ariaPressed: `${!race.windUps}` });
  }

  function update(): void {
    const { run } = race.star.flyer;
    const down = race.outflown ?? 0;
    if (down === shown) return;
    // The guide tone needs the quiet.
    if (down > shown && shown >= 0 && !store.settings.guide) services.sound()?.play('tink', (down % 4) - 2);
    shown = down;
    count.textContent = `${WIND_UPS - down}`;

    if (down < WIND_UPS) return;
    count.className = 'with-crown';
    count.textContent = '';
    if (run.ending) return;
    effects()?.celebrate(words.windUps.lastFlying);
    page.announce(words.windUps.lastFlying);
  }

  view.moreNotes.append(introduction);
  follow();
  view.element.prepend(counter);
  view.moreActions.append(solo);
  return { update };
}
