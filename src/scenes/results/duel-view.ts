import { figureOf, placeAmong } from '../../game/flight/flight.ts';
import type { Duel } from '../../game/flock/duel.ts';
import { standings } from '../../game/flock/standings.ts';
import { tallies } from '../../game/flock/tally.ts';
import { colourOf } from '../../render/effects/friends.ts';
import { h } from '../../ui/dom.ts';
import type { Result } from '../routes.ts';
import type { Services } from '../services.ts';

const LEADERS = 2;

/** The leaders, the player and the friend of the duel, and the tally with that friend. */
export function duelCard(
  { words, store }: Services,
  { contest }: Result,
  { friend, round }: Duel,
): HTMLElement {
  const birds = standings(store.save, contest.course).filter(
    ({ whose, speed }) => whose === 'friend' || (whose === 'own' && speed === contest.speed),
  );
  const lines = words.duel.tally(tallies(store.save).get(friend.tag), round);
  const rows = birds
    .filter(({ whose, tag }, index) => index < LEADERS || whose === 'own' || tag === friend.tag)
    .map((bird) => {
      const isOwn = bird.whose === 'own';
      const name = h('bdi', '', isOwn ? words.flocks.you : words.bird(bird));
      const place = h('span', 'label', words.flocks.place(placeAmong(birds, bird)));
      if (!isOwn) name.style.color = colourOf(bird.tag);
      return h('li', '', birds.length > LEADERS && place, name, h('span', '', `${figureOf(bird)}`));
    });
  return h(
    'div',
    'duel',
    h('ol', { ariaLabel: words.flocks.standings }, ...rows),
    lines.length > 0 && h('div', 'label', ...lines.map((line) => h('p', '', line))),
  );
}
