/** A Migration's route: the lands flown and the next one, with the bird, its best and its friends along them. */

import { outCubic } from '../../engine/easing.ts';
import { lerp, progress } from '../../engine/math.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { friendsOn } from '../../game/flock/flock.ts';
import { Flyway } from '../../game/migration/flyway.ts';
import { colourOf } from '../../render/effects/friends.ts';
import { portrait } from '../../render/portrait.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

const MOST_LANDS = 6;
const MOST_FRIENDS = 4;

export function routeCard(
  { words, store, world }: Services,
  { contest: { course }, run }: Result,
  best: number,
): Card | undefined {
  const flyway = course.terrain;
  if (!(flyway instanceof Flyway)) return undefined;
  const next = flyway.legAfter(run.score) + 1;
  const friends = friendsOn(store.save, course).slice(0, MOST_FRIENDS);
  const furthest = flyway.legAfter(Math.max(best, ...friends.map(({ score }) => score)));
  const first = Math.max(0, next + 1 - MOST_LANDS);
  const legs = Array.from(
    { length: Math.min(MOST_LANDS, Math.max(next, furthest) + 1 - first) },
    (_, index) => flyway.leg(first + index),
  );
  const [from, to] = [legs[0].from, legs[legs.length - 1].to];
  const pin = (element: HTMLElement, gates: number): HTMLElement => {
    element.style.left = `${100 * progress(gates, from, to)}%`;
    return element;
  };
  const flag = (gates: number, colour: string): HTMLElement => {
    const element = pin(h('i', 'route-flag'), gates);
    element.style.color = colour;
    return element;
  };
  const lands = legs.map((leg) => {
    const land = h('span', `land-${leg.land}`);
    land.style.flexGrow = `${leg.to - leg.from}`;
    return land;
  });
  const bird = pin(art(portrait(world.sheet, store.settings.look), '', 0.5), from);
  const ahead = words.migration.next({
    land: words.journey.lands[flyway.leg(next).land],
    count: flyway.leg(next).from - run.score,
  });
  return {
    element: h(
      'div',
      'route',
      h(
        'div',
        '',
        ...lands,
        pin(h('i', 'route-ahead'), run.score),
        best > run.score && flag(best, 'var(--gold)'),
        ...friends.map(({ score, tag }) => flag(score, colourOf(tag))),
        bird,
      ),
      h('p', 'label', ahead),
    ),
    facts: [ahead],
    reveal: (after) => after.to(1, outCubic, (share) => pin(bird, lerp(from, run.score, share))),
  };
}
