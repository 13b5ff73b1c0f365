import { dateOf } from '../../game/calendar/dates.ts';
import { figureOf } from '../../game/flight/flight.ts';
import { duelsOn } from '../../game/flock/duel.ts';
import { standings } from '../../game/flock/standings.ts';
import type { Course } from '../../game/rules/course.ts';
import { flockKey, speedFlown } from '../../game/save/courses.ts';
import { now } from '../../platform/browser.ts';
import { portrait } from '../../render/portrait.ts';
import { titleOf } from '../../ui/course-title.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';

const MOST_NAMES = 2;

/** A flock in the list: who is in it, when it was last flown, and how the player stands. */
export function flockRow({ words, store, world, go }: Services, course: Course): HTMLElement {
  const { save, settings } = store;
  const duels = duelsOn(save, course, speedFlown(save, course, settings.speed));
  const duel = duels.at(0);
  const leader = duel?.friend ?? standings(save, course)[0];
  const names = duels.slice(0, MOST_NAMES).map(({ friend }) => words.bird(friend));
  const date = dateOf({ ...now(), at: save.flocks[flockKey(course)].at });
  const mark = duel && words.flocks.marks[duel.standing];
  return h(
    'button',
    { className: 'list-button', onclick: () => go('flock', { course, from: 'flocks' }) },
    art(portrait(world.sheet, leader.look)),
    h(
      'span',
      'grow',
      h('bdi', '', words.flocks.people(names, duels.length - names.length)),
      h('span', 'summary', `${words.flocks.date(date)} · `, h('bdi', '', titleOf(words, course))),
    ),
    h(
      'span',
      leader.crashes === undefined ? '' : 'with-bump',
      duel && duel.standing !== 'unflown' ? words.duel.scores(duel.mine, leader) : `${figureOf(leader)}`,
    ),
    mark && h('span', 'badge waiting', mark),
  );
}
