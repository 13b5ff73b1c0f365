import { compareFlights, placeAmong } from '../../game/flight/flight.ts';
import type { Duel } from '../../game/flock/duel.ts';
import { roundOf } from '../../game/flock/duel.ts';
import type { Standing } from '../../game/flock/standings.ts';
import { standings } from '../../game/flock/standings.ts';
import { tallies } from '../../game/flock/tally.ts';
import type { Course } from '../../game/rules/course.ts';
import { colourOf } from '../../render/effects/friends.ts';
import { h } from '../../ui/dom.ts';
import { birdName, figureText, tallyLines } from '../../ui/phrases/duel.ts';
import type { Services } from '../services.ts';

const LEADERS = 2;

/** The leaders, the player and the friend of the duel, and the tally with that friend. */
export function duelCard({ words, store }: Services, course: Course, duel: Duel): HTMLElement {
  const { save } = store;
  const { friend } = duel;
  const mine: Standing = { ...friend, ...duel.mine, whose: 'own' };
  // Sending changes the tally, so that alone is read from the save as it stands now.
  const lines = tallyLines(words, tallies(save).get(friend.tag), roundOf(save, course, duel));
  const birds = [mine, ...standings(save, course).filter(({ whose }) => whose === 'friend')].sort((a, b) =>
    compareFlights(b, a),
  );
  const rows = birds
    .filter(({ whose, tag }, index) => index < LEADERS || whose === 'own' || tag === friend.tag)
    .map((bird) => {
      const isOwn = bird.whose === 'own';
      const name = h('bdi', '', isOwn ? words.flocks.you : birdName(words, bird));
      const place = h('span', 'label', words.flocks.place({ place: placeAmong(birds, bird) }));
      if (!isOwn) name.style.color = colourOf(bird.tag);
      return h('li', '', birds.length > LEADERS && place, name, h('span', '', figureText(course, bird)));
    });
  return h(
    'div',
    'duel',
    h('ol', { ariaLabel: words.flocks.standings }, ...rows),
    lines.length > 0 && h('div', 'label', ...lines.map((line) => h('p', '', line))),
  );
}
