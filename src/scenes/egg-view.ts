import { BIRDS, type Bird, type Feats } from '../game/progress/birds.ts';
import { birdSprite } from '../render/art.ts';
import { meter } from '../ui/controls.ts';
import { art, h } from '../ui/dom.ts';
import { say, type Words } from '../ui/words/words.ts';
import type { Services } from './services.ts';

export function eggText(words: Words, { feat, needs }: Bird, progress?: Feats): string {
  const goal = say(words.birds.goals[feat], { count: needs });
  return progress?.[feat] ? words.birds.soFar({ goal, count: progress[feat] }) : goal;
}

/** A bird that is still to be earned: its egg, what to do, and how far along that is. */
export function eggView(
  { words, world: { sheet } }: Services,
  bird: Bird,
  progress: Feats,
  isBrief = false,
): HTMLElement {
  const text = eggText(words, bird, isBrief ? undefined : progress);
  return h(
    'div',
    'locked',
    art(sheet.picture(birdSprite(sheet, BIRDS.indexOf(bird), 'egg')).canvas, words.birds.lock),
    h('div', '', h('p', 'label', text), meter(progress[bird.feat] / bird.needs)),
  );
}
