import { contestOn } from '../../game/attempts/choosing.ts';
import { dateOf } from '../../game/calendar/dates.ts';
import { crashesOfFinish, recalling } from '../../game/flight/flight.ts';
import { duelsOn } from '../../game/flock/duel.ts';
import { standings } from '../../game/flock/standings.ts';
import type { Course } from '../../game/rules/course.ts';
import { flockKey, speedFlown } from '../../game/save/courses.ts';
import type { Flight } from '../../game/save/schema.ts';
import { now } from '../../platform/browser.ts';
import { inSlices } from '../../platform/slices.ts';
import { portrait } from '../../render/portrait.ts';
import { art, h } from '../../ui/dom.ts';
import { contestTitle } from '../../ui/phrases/course-title.ts';
import { birdName, figureText, scoresText } from '../../ui/phrases/duel.ts';
import type { Services } from '../services.ts';

const MOST_NAMES = 2;

/** The first flight of a long Migration simulates its stretches, which must not freeze the page. False if the player has left the row meanwhile. */
export async function readyGhost(course: Course, { flaps }: Flight, row: Node): Promise<boolean> {
  await inSlices(recalling(course, flaps));
  return row.isConnected;
}

/** A flock in the list: who is in it, when it was last flown, and how the player stands. */
export function flockRow({ words, store, world, go }: Services, course: Course): HTMLElement {
  const { save, settings } = store;
  const duels = duelsOn(save, course, speedFlown(save, course, settings.speed));
  const duel = duels.at(0);
  const leader = duel?.friend ?? standings(save, course)[0];
  const names = duels.slice(0, MOST_NAMES).map(({ friend }) => birdName(words, friend));
  const more = duels.length > MOST_NAMES ? [words.flocks.more({ count: duels.length - MOST_NAMES })] : [];
  const date = dateOf({ ...now(), at: save.flocks[flockKey(course)].at });
  const mark = duel && words.flocks.marks[duel.standing];
  const onclick = async ({ target }: Event): Promise<void> => {
    if (await readyGhost(course, leader, target as Node)) go('flock', { course, from: 'flocks' });
  };
  return h(
    'button',
    { className: 'list-button', onclick },
    art(portrait(world.sheet, leader.look)),
    h(
      'span',
      'grow',
      h('bdi', '', words.format.list([...names, ...more]) || words.flocks.onlyYou),
      h(
        'span',
        'summary',
        `${words.format.shortDay(date)} · `,
        h('bdi', '', contestTitle(words, contestOn(save, course))),
      ),
    ),
    h(
      'span',
      crashesOfFinish(course, leader) === undefined ? '' : 'with-bump',
      duel && duel.standing !== 'unflown'
        ? scoresText(words, course, duel.mine, leader)
        : figureText(course, leader),
    ),
    mark && h('span', 'badge waiting', mark),
  );
}
