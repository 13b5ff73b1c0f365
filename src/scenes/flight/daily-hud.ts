/** The Daily, whose large number counts crashes. It is one attempt, so it cannot start over. */

import { twistOf } from '../../game/calendar/days.ts';
import { button, h } from '../../ui/dom.ts';
import type { Hud, HudSetting, Services } from '../services.ts';
import { wayHud } from './way-hud.ts';

/** Any flight of a date leads to the calendar, until it has crashed. */
export function calendarHud({ words, go }: Services, { attempt, view }: HudSetting): Hud {
  const calendar = button(words.daily.calendar, () => go('daily', {}));
  if (attempt.course.date) view.moreActions.append(calendar);
  return { restart: () => calendar.remove() };
}

export function dailyHud(services: Services, setting: HudSetting): Hud {
  const { words, world } = services;
  const { attempt, view } = setting;
  const { kind, course, stored } = attempt.contest;
  const { title, hint } = words.daily.twists[twistOf(course)];
  const label = view.element.appendChild(
    h('p', { className: 'counts-crashes outlined', ariaHidden: 'true' }),
  );
  let { score, crashes } = attempt.flyer.figures;
  const intro = stored
    ? [
        `${words.hud.goesOn({ gate: score })} · ${words.journey.crashes({ count: crashes })}`,
        words.hud[crashes > stored.crashes ? 'charged' : 'notCharged'],
      ]
    : kind === 'repeat'
      ? [words.daily.firstFinishStands]
      : [words.daily.intro({ count: course.gates }), hint];
  const way = wayHud(services, setting, [title, ...intro], (count) => {
    crashes = count;
    label.textContent = words.daily.crashesLabel({ count });
  });

  return {
    restart: way.restart,
    update() {
      way.update();
      if (attempt.hasStarted) world.score = crashes;
    },
  };
}
