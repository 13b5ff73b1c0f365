import type { Tween } from '../../engine/tween.ts';
import { BIRDS } from '../../game/progress/birds.ts';
import { eggsWaiting, makeOffers, offersFor, SLOWER_SPEED } from '../../game/progress/news.ts';
import type { Settings } from '../../game/save/save.ts';
import { button, h } from '../../ui/dom.ts';
import type { Result } from '../routes.ts';
import type { Services } from '../services.ts';
import { flyOn } from './choices.ts';
import { newBirdsView } from './new-birds-view.ts';

/** An offer that was on screen for less than this has not been made. */
const READING_SECONDS = 1.2;

/** Birds that hatch, or else the offer of an easier flight, and the words for either. A result keeps what it once showed. */
export function newsAfter(
  services: Services,
  result: Result,
  tween: () => Tween,
): [HTMLElement, string] | undefined {
  const { words, store, choose } = services;
  if (!store.isKnown) return undefined;
  const flyWith = (settings: Partial<Settings>): void => {
    choose(settings);
    flyOn(services, result);
  };
  const birds = BIRDS.filter((bird) =>
    [...eggsWaiting(store.save), ...(result.newBirds ?? [])].includes(bird),
  );
  result.newBirds = birds;
  if (birds.length)
    return [
      newBirdsView(services, birds, tween, (look) => flyWith({ look })),
      words.results.unlocked(birds.map(({ id }) => id)),
    ];
  const offers = result.offers?.length ? result.offers : offersFor(store.save, result.contest);
  result.offers = offers;
  if (!offers.length) return undefined;
  const tell = (): void => store.change(makeOffers(offers));
  const accept = { slower: () => flyWith({ speed: SLOWER_SPEED }), journey: () => services.flyStage(1) };
  const buttons = offers.map((offer) =>
    button(words.results.offers[offer], () => {
      tell();
      accept[offer]();
    }),
  );
  tween().wait(READING_SECONDS).call(tell);
  return [h('div', 'offer', h('p', 'outlined', words.results.tooFast), ...buttons), words.results.tooFast];
}
