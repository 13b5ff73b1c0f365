/** A win grows with what was won: a giant's captive rises over the results, and after the last giant, all do. */

import { outBack } from '../../engine/more-easing.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { rescuedBy } from '../../game/progress/story.ts';
import { portrait } from '../../render/portrait.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

const RISE_SECONDS = 0.3;
/** Each bird rings a step higher, in semitones. */
const SCALE = [0, 4, 7, 12, 16];

export function prizeCard(
  services: Services,
  { journey }: Result,
): (Card & { headline: string }) | undefined {
  const {
    words,
    store,
    world: { sheet },
    sound,
  } = services;
  const looks = journey ? rescuedBy(journey.number) : [];
  if (!looks.length) return undefined;
  const isAll = looks.length > 1;
  const birds = looks.map((look, index) => {
    const bird = art(portrait(sheet, look), '', isAll ? 1 : 2);
    bird.className = 'rescued';
    bird.style.setProperty('--ray', `${index - (looks.length - 1) / 2}`);
    return bird;
  });
  // The player's own bird stands in the middle of those that it has freed.
  const hero = isAll && art(portrait(sheet, store.settings.look), '', 2);
  const element = h(
    'div',
    { className: isAll ? 'prize grand' : 'prize', ariaHidden: 'true' },
    hero,
    ...birds,
  );
  const raise = ({ style }: HTMLElement, share: number): void => style.setProperty('--risen', `${share}`);
  return {
    element,
    headline: isAll ? words.fight.allRescued : words.fight.rescued,
    facts: [],
    reveal(after, isHeard) {
      for (const each of [element, ...birds]) raise(each, 0);
      after.to(RISE_SECONDS, outBack, (share) => raise(element, share));
      for (const [index, bird] of birds.entries())
        after
          .call(() => isHeard && sound()?.play('seed', SCALE[index]))
          .to(RISE_SECONDS, outBack, (share) => raise(bird, share));
    },
  };
}
