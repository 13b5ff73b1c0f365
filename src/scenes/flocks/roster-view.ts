import { crashesOfFinish } from '../../game/flight/flight.ts';
import { placeAmong } from '../../game/flight/ranking.ts';
import type { Standing } from '../../game/flock/standings.ts';
import type { WeekRow } from '../../game/flock/week.ts';
import type { Course } from '../../game/rules/course.ts';
import { portrait } from '../../render/portrait.ts';
import { art, button, type Child, h, iconButton, set } from '../../ui/dom.ts';
import { birdName, figureText } from '../../ui/phrases/duel.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Services } from '../services.ts';

const WEEK_LEADERS = 10;

/** The player has no name until they first share, and is shown as "You". */
function nameOf(words: Words, bird: Standing): string {
  return birdName(words, bird.whose === 'own' && !bird.name ? { ...bird, name: words.flocks.you } : bird);
}

function row(
  { words, world }: Services,
  bird: Standing,
  className: string,
  before: Child,
  ...after: Child[]
): HTMLElement {
  return h(
    'li',
    className,
    before,
    art(portrait(world.sheet, bird.look)),
    h('span', 'grow', h('bdi', '', nameOf(words, bird)), bird.name && words.flocks.whose[bird.whose]),
    ...after,
  );
}

function placedRow(services: Services, bird: Standing, place: number, ...after: Child[]): HTMLElement {
  const label = h('span', 'label', services.words.flocks.place({ place }));
  return row(services, bird, bird.whose === 'own' ? 'own' : '', label, ...after);
}

function figures(course: Course, bird: Standing): Child[] {
  return [
    h('span', crashesOfFinish(course, bird) === undefined ? '' : 'with-bump', figureText(course, bird)),
    bird.seeds !== undefined && h('span', 'with-seed', `${bird.seeds}`),
  ];
}

/** The leaders, and the player wherever they stand. */
export function weekRows(services: Services, table: readonly WeekRow[]): HTMLElement[] {
  return table
    .filter(({ bird }, index) => index < WEEK_LEADERS || bird.whose !== 'friend')
    .map((each) => placedRow(services, each.bird, placeAmong(table, each), h('span', '', `${each.score}`)));
}

/** The first `shown` birds, and the player's own wherever they stand. */
export function rankedRows(
  services: Services,
  course: Course,
  birds: readonly Standing[],
  shown: number,
): HTMLElement[] {
  return birds
    .filter(({ whose }, index) => index < shown || whose === 'own')
    .map((bird) => placedRow(services, bird, placeAmong(birds, bird), ...figures(course, bird)));
}

/** A removed bird keeps its row here, so that nothing moves under the finger and the undo is always at hand. */
export function editableRow(
  services: Services,
  course: Course,
  bird: Standing,
  isRemoved: boolean,
  toggle: () => void,
): HTMLElement {
  const { words } = services;
  const name = nameOf(words, bird);
  const control = isRemoved
    ? set(button(words.flocks.undo, toggle), { ariaLabel: words.flocks.undoRemoval({ name }) })
    : iconButton('×', words.flocks.removeBird({ name }), toggle);
  return row(services, bird, isRemoved ? 'removed' : '', undefined, ...figures(course, bird), control);
}
