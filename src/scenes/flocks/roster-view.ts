import { figureOf, placeAmong } from '../../game/flight/flight.ts';
import type { Standing } from '../../game/flock/standings.ts';
import { portrait } from '../../render/portrait.ts';
import { art, button, type Child, h, iconButton, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/english.ts';
import type { Services } from '../services.ts';

/** The player is nameless until they first share. */
function nameOf(words: Words, bird: Standing): string {
  return words.bird(bird.whose === 'own' && !bird.name ? { ...bird, name: words.flocks.you } : bird);
}

function row(
  { words, world }: Services,
  bird: Standing,
  className: string,
  before: Child,
  after: Child,
): HTMLElement {
  return h(
    'li',
    className,
    before,
    art(portrait(world.sheet, bird.look)),
    h('span', 'grow', h('bdi', '', nameOf(words, bird)), bird.name && words.flocks.whose[bird.whose]),
    h('span', bird.crashes === undefined ? '' : 'with-bump', `${figureOf(bird)}`),
    after,
  );
}

/** The first `shown` birds, and the player's own wherever they stand. */
export function rankedRows(services: Services, birds: readonly Standing[], shown: number): HTMLElement[] {
  return birds
    .filter(({ whose }, index) => index < shown || whose === 'own')
    .map((bird) => {
      const place = h('span', 'label', services.words.flocks.place(placeAmong(birds, bird)));
      return row(services, bird, bird.whose === 'own' ? 'own' : '', place, undefined);
    });
}

/** A removed bird keeps its row here, so that nothing moves under the finger and the undo is always at hand. */
export function editableRow(
  services: Services,
  bird: Standing,
  isRemoved: boolean,
  toggle: () => void,
): HTMLElement {
  const { words } = services;
  const name = nameOf(words, bird);
  const control = isRemoved
    ? set(button(words.flocks.undo, toggle), { ariaLabel: words.flocks.undoRemoval(name) })
    : iconButton('×', words.flocks.removeBird(name), toggle);
  return row(services, bird, isRemoved ? 'removed' : '', undefined, control);
}
