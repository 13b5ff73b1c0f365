/** A round counts only at equal speeds, so a slower player is offered their friend's. */

import { duelsOn } from '../../game/flock/duel.ts';
import { button, h } from '../../ui/dom.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

export function speedHud({ words, store, go }: Services, { attempt, view }: HudSetting): Hud | undefined {
  const { contest, course } = attempt;
  const friend = duelsOn(store.save, course, attempt.speed).at(0)?.friend;
  // A flight that goes on has had its speed.
  if (!friend || friend.speed <= attempt.speed || contest.stored) return undefined;
  const speed = words.format.percent(friend.speed);
  const match = (): unknown => go('play', { contest: { ...contest, speed: friend.speed } });
  const offer = [
    view.moreNotes.appendChild(
      h('p', 'outlined', words.hud.friendsSpeed({ name: friend.name || words.nameless, speed })),
    ),
    view.moreActions.appendChild(button(words.hud.flyAt({ speed }), match)),
  ];
  return {
    restart() {
      for (const each of offer) each.remove();
    },
  };
}
