import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { linear } from '../../engine/easing.ts';
import type { Tween } from '../../engine/tween.ts';
import { BIRDS, type Bird } from '../../game/progress/birds.ts';
import { eggsWaiting, hatch } from '../../game/progress/news.ts';
import { HATCHING_SECONDS, POP_SECONDS, paintHatching } from '../../render/hatching.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';

const STAGGER_SECONDS = 0.25;
const SEEN_SECONDS = 0.6;

/** Hatches the birds one after another, each on a button that flies it. Each stays news until it has been seen. */
export function newBirdsView(
  services: Services,
  birds: readonly Bird[],
  tween: () => Tween,
  fly: (look: number) => void,
): HTMLElement {
  const { words, world, store, sound } = services;
  const buttons = birds.map((bird, index) => {
    const look = BIRDS.indexOf(bird);
    const picture = new CachedCanvas();
    const label = words.results.fly(words.birds.each[bird.id]);
    const paint = (seconds: number): void =>
      paintHatching(picture, world.sheet, look, world.reducedMotion ? Infinity : seconds);
    const tell = (): void => store.change(hatch([bird]));
    const onclick = (): void => {
      tell();
      fly(look);
    };
    const delay = index * STAGGER_SECONDS;
    if (eggsWaiting(store.save).includes(bird)) {
      paint(0);
      tween()
        .wait(delay)
        .to(HATCHING_SECONDS, linear, (share) => paint(share * HATCHING_SECONDS));
      tween()
        .wait(delay + POP_SECONDS)
        .call(() => sound()?.play('hatch'))
        .wait(SEEN_SECONDS)
        .call(tell);
    } else paint(Infinity);
    return h(
      'button',
      { ariaLabel: label, onclick },
      art(picture.canvas),
      birds.length === 1 && h('span', '', label),
    );
  });
  return h(
    'div',
    'new-birds',
    h('p', 'outlined', words.results.newBirds({ count: birds.length })),
    ...buttons,
  );
}
