/** New birds hatch over the whole screen. Only the buttons stay above it, and it takes no press. */

import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { linear } from '../../engine/easing.ts';
import type { Tween } from '../../engine/tween.ts';
import { BIRDS, type Bird } from '../../game/progress/birds.ts';
import { hatch } from '../../game/progress/news.ts';
import { HATCHING_SECONDS, POP_SECONDS, paintHatching } from '../../render/hatching.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';

/** The results rise first. */
const DELAY_SECONDS = 0.3;
const SEEN_SECONDS = 0.6;

/** The birds stay news until they have been seen. */
export function hatchOver(
  { words, world, store, sound }: Services,
  screen: HTMLElement,
  birds: readonly Bird[],
  tween: () => Tween,
): void {
  const pictures = birds.map(() => new CachedCanvas());
  const paint = (seconds: number): void => {
    for (const [index, bird] of birds.entries())
      paintHatching(
        pictures[index],
        world.sheet,
        BIRDS.indexOf(bird),
        world.reducedMotion ? Infinity : seconds,
      );
  };
  paint(0);
  const names = words.format.list(birds.map(({ id }) => words.birds.each[id].name));
  const caption = h(
    'div',
    'to-come',
    h('div', 'big', birds.length > 2 ? words.results.newBirds({ count: birds.length, names }) : names),
    birds.length === 1 && h('div', 'outlined', words.birds.each[birds[0].id].blurb),
  );
  const eggs = h('div', '', ...pictures.map(({ canvas }) => art(canvas, '', birds.length > 1 ? 2 : 4)));
  const element = h('div', { className: 'hatching', ariaHidden: 'true' }, eggs, caption);
  tween()
    .wait(DELAY_SECONDS)
    .call(() => screen.append(element))
    .to(HATCHING_SECONDS, linear, (share) => paint(share * HATCHING_SECONDS))
    .call(() => element.remove());
  tween()
    .wait(DELAY_SECONDS + POP_SECONDS)
    .call(() => {
      caption.className = '';
      sound()?.play('hatch');
    })
    .wait(SEEN_SECONDS)
    .call(() => store.change(hatch(birds)));
}
