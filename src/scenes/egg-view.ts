import { BIRDS, type Bird, type Feats } from '../game/progress/birds.ts';
import { birdSprite } from '../render/art.ts';
import { meter } from '../ui/controls.ts';
import { art, h } from '../ui/dom.ts';
import { say } from '../ui/words/words.ts';
import type { Services } from './services.ts';

/** A bird that is still to be earned: its egg, what to do, and how far along that is. */
export function eggView(
  { words, world: { sheet } }: Services,
  bird: Bird,
  progress: Feats,
  isBrief = false,
): HTMLElement {
  const goal = say(words.birds.goals[bird.feat], { count: bird.needs });
  const count = progress[bird.feat];
  const text = count && !isBrief ? words.birds.soFar({ goal, count }) : goal;
  return h(
    'div',
    'locked',
    art(sheet.picture(birdSprite(sheet, BIRDS.indexOf(bird), 'egg')).canvas, words.birds.lock),
    h('div', '', h('p', 'label', text), meter(count / bird.needs)),
  );
}
