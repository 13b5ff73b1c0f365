import type { Tween } from '../../engine/tween.ts';
import { makeOffers, SLOWER_SPEED } from '../../game/progress/news.ts';
import type { Result } from '../../game/results/result.ts';
import type { Settings } from '../../game/save/schema.ts';
import { button, h } from '../../ui/dom.ts';
import { goToStage } from '../go-to-stage.ts';
import type { Services } from '../services.ts';
import { newBirdsView } from './new-birds-view.ts';

/** An offer counts as made once it has been on screen this long. */
const READING_SECONDS = 1.2;

/** Birds that hatch, or else the offer of an easier flight. */
export function newsView(
  services: Services,
  { newBirds, offers }: Result,
  tween: () => Tween,
  flyOn: () => void,
): { element: HTMLElement; spoken: string } | undefined {
  const { words, store, choose } = services;
  if (!store.isKnown) return undefined;
  const flyWith = (settings: Partial<Settings>): void => {
    choose(settings);
    flyOn();
  };
  if (newBirds.length) {
    const names = words.format.list(newBirds.map(({ id }) => words.birds.each[id].name));
    const element = newBirdsView(services, newBirds, tween, (look) => flyWith({ look }));
    return { element, spoken: words.results.unlocked({ names }) };
  }

  if (!offers.length) return undefined;
  const tell = (): void => store.change(makeOffers(offers));
  const accept = { slower: () => flyWith({ speed: SLOWER_SPEED }), journey: () => goToStage(services, 1) };
  const buttons = offers.map((offer) =>
    button(words.results.offers[offer], () => {
      tell();
      accept[offer]();
    }),
  );
  tween().wait(READING_SECONDS).call(tell);
  return {
    element: h('div', 'offer', h('p', 'outlined', words.results.tooFast), ...buttons),
    spoken: words.results.tooFast,
  };
}
