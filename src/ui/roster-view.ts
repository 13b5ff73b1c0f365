import { placeAmong } from '../game/contests/contest.ts';
import { labelOf } from '../game/save/courses.ts';
import type { FlockBird } from '../game/save/save.ts';
import { art, h } from './dom.ts';

export type Portrait = (look: number) => HTMLCanvasElement;

export function rosterView(birds: readonly FlockBird[], ownTag: number, portrait: Portrait): HTMLElement {
  const scores = birds.map(({ score }) => score);
  const rows = birds.map((bird) =>
    h(
      'li',
      bird.tag === ownTag ? 'own' : '',
      h('span', 'label', `${placeAmong(scores, bird.score)}.`),
      art(portrait(bird.look)),
      h('span', 'grow', h('bdi', '', labelOf(bird)), bird.tag === ownTag && bird.name && ' (you)'),
      h('span', '', `${bird.score}`),
    ),
  );
  return h('ol', { className: 'list', ariaLabel: 'Flock' }, ...rows);
}
