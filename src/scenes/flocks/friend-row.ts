import { contestOn } from '../../game/attempts/choosing.ts';
import { type Friend, isWaiting } from '../../game/flock/friends.ts';
import type { Tally } from '../../game/flock/tally.ts';
import { portrait } from '../../render/portrait.ts';
import { art, h } from '../../ui/dom.ts';
import { tallyLines } from '../../ui/phrases/duel.ts';
import type { Services } from '../services.ts';
import { readyGhost } from './flock-row.ts';

/** A person in the list: their bird, whose turn it is, and the tally. One press takes up their dare. */
export function friendRow({ words, store, world, go }: Services, friend: Friend, tally?: Tally): HTMLElement {
  const { bird, course, turn } = friend;
  const onclick = async ({ target }: Event): Promise<void> => {
    if (!(await readyGhost(course, bird, target as Node))) return;
    if (turn === 'fly') go('play', { contest: contestOn(store.save, course) }, 'cover');
    else go('flock', { course, from: 'flocks' });
  };
  const summary = [
    turn && { ...words.flocks.turns, send: words.duel.sendBack }[turn],
    ...tallyLines(words, tally),
  ]
    .filter(Boolean)
    .join(' · ');
  return h(
    'button',
    { className: `list-button friend ${isWaiting(friend) ? 'waits' : ''}`, onclick },
    art(portrait(world.sheet, bird.look)),
    h('span', 'grow', h('bdi', '', bird.name || words.nameless), h('span', 'summary', summary)),
  );
}
