/** Beside the score: birds that hatch, or else an offer of help, or else the nearest egg. */

import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { linear } from '../../engine/easing.ts';
import type { Tween } from '../../engine/tween.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { BIRDS, type Bird, nearestEgg, progressOf } from '../../game/progress/birds.ts';
import { hatch, makeOffers, type News } from '../../game/progress/news.ts';
import { now } from '../../platform/browser.ts';
import { HATCHING_SECONDS, POP_SECONDS, paintHatching } from '../../render/hatching.ts';
import { art, h } from '../../ui/dom.ts';
import { eggView } from '../egg-view.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

const STAGGER_SECONDS = 0.25;
const SEEN_SECONDS = 0.6;
/** An offer counts as made once it has been on screen this long. */
const READING_SECONDS = 1.2;

/** The bird stays news until it has been seen. */
function hatching(
  { world, store, sound }: Services,
  bird: Bird,
  delay: number,
  tween: () => Tween,
): HTMLElement {
  const picture = new CachedCanvas();
  const paint = (seconds: number): void =>
    paintHatching(picture, world.sheet, BIRDS.indexOf(bird), world.reducedMotion ? Infinity : seconds);
  paint(0);
  tween()
    .wait(delay)
    .to(HATCHING_SECONDS, linear, (share) => paint(share * HATCHING_SECONDS));
  tween()
    .wait(delay + POP_SECONDS)
    .call(() => sound()?.play('hatch'))
    .wait(SEEN_SECONDS)
    .call(() => store.change(hatch([bird])));
  return art(picture.canvas);
}

export function newsCard(
  services: Services,
  { duel }: Result,
  { newBirds, offers }: News,
  tween: () => Tween,
): Card | undefined {
  const { words, store } = services;
  if (newBirds.length) {
    const names = words.format.list(newBirds.map(({ id }) => words.birds.each[id].name));
    const eggs = newBirds.map((bird, index) => hatching(services, bird, index * STAGGER_SECONDS, tween));
    return {
      element: h(
        'div',
        'new-birds',
        h('div', '', ...eggs),
        h('p', '', words.results.newBirds({ count: eggs.length, names })),
      ),
      facts: [words.results.unlocked({ names })],
    };
  }
  if (offers.length) {
    tween()
      .wait(READING_SECONDS)
      .call(() => store.change(makeOffers(offers)));
    return { element: h('p', 'offer', words.results.tooFast), facts: [words.results.tooFast] };
  }
  const egg = !duel && nearestEgg(store.save, now());
  return egg
    ? { element: eggView(services, egg, progressOf(store.save, now()), true), facts: [] }
    : undefined;
}
