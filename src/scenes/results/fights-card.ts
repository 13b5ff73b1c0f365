/** How the flight's fights ended, with the trophy of each giant that was knocked out. */

import { lerp } from '../../engine/math.ts';
import { outBack } from '../../engine/more-easing.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { fightsOver } from '../../game/progress/terrain-feats.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

const RAISE_SECONDS = 0.3;

export function fightsCard({ words, world, sound }: Services, result: Result): Card | undefined {
  const fights = fightsOver(result.contest.course, result);
  if (!fights.length) return undefined;
  const { fight, workshop } = words;
  const beaten = fights.filter(({ ending }) => ending === 'knockedOut').map(({ name }) => name);
  const held = [...new Set(beaten)].filter((name) => result.save.trophies[name]);
  const labels = held.map((name) => fight.trophy({ name: workshop.parts[name] }));
  const trophies = held.map((name, index) => art(world.sheet.picture(`${name}Trophy`).canvas, labels[index]));
  const text =
    fights.length > 1
      ? fight.tally({ count: beaten.length, of: fights.length })
      : fight[beaten.length ? 'knockedOut' : 'gotAway']({ name: workshop.parts[fights[0].name] });
  return {
    element: h('p', beaten.length ? 'fights' : 'fights label', ...trophies, text),
    facts: [text, ...labels],
    reveal(after, isHeard) {
      if (!trophies.length) return;
      const raise = (share: number): void => {
        for (const { style } of trophies)
          style.transform = `scale(${share}) rotate(${lerp(-40, 0, share)}deg)`;
      };
      raise(0);
      after.call(() => isHeard && sound()?.play('medal')).to(RAISE_SECONDS, outBack, raise);
    },
  };
}
