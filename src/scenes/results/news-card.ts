/** Beside the score, the first of these: a new bird, an offer of help, Remix, the next goal. Missions done are stamped below. */

import { inQuad } from '../../engine/easing.ts';
import { lerp } from '../../engine/math.ts';
import type { Tween } from '../../engine/tween.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { missionsDoneBy } from '../../game/missions/missions.ts';
import { goalAfter } from '../../game/missions/next-goal.ts';
import { BIRDS, progressOf } from '../../game/progress/birds.ts';
import { makeOffers, type News } from '../../game/progress/news.ts';
import { canRemix } from '../../game/workshop/remix.ts';
import { now } from '../../platform/browser.ts';
import { portrait } from '../../render/portrait.ts';
import { art, button, h } from '../../ui/dom.ts';
import { missionDoneText, missionText } from '../../ui/phrases/mission.ts';
import { eggView } from '../egg-view.ts';
import { missionLine } from '../mission-view.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';
import type { Action } from './results-view.ts';

/** An offer counts as made once it has been on screen this long. */
const READING_SECONDS = 1.2;
const STAMP_SECONDS = 0.16;

export function newsCard(
  services: Services,
  { contest, duel, journey, feathersAtHome }: Result,
  { newBirds, offers }: News,
  flyNewBird: Action,
  tween: () => Tween,
): Card | undefined {
  const { words, store, world } = services;
  if (newBirds.length) {
    const names = words.format.list(newBirds.map(({ id }) => words.birds.each[id].name));
    const fly = button(...flyNewBird, 'new-birds');
    fly.prepend(art(portrait(world.sheet, BIRDS.indexOf(newBirds[0]))));
    return { element: fly, facts: [words.results.unlocked({ names })] };
  }
  if (offers.length) {
    tween()
      .wait(READING_SECONDS)
      .call(() => store.change(makeOffers(offers)));
    return { element: h('p', 'offer', words.results.tooFast), facts: [words.results.tooFast] };
  }
  const { course } = contest;
  if (canRemix(course) && !journey && feathersAtHome === undefined) {
    const remix = button(words.workshop.remix, () => services.go('workshop', { remix: course }, 'cover'));
    return { element: remix, facts: [] };
  }
  const goal = duel ? undefined : goalAfter(store.save, contest, now());
  if (!goal) return undefined;
  if ('feat' in goal)
    return { element: eggView(services, goal, progressOf(store.save, now()), true), facts: [] };
  return {
    element: h('p', 'locked label', missionLine(services, goal)),
    facts: [words.missions.next({ mission: missionText(words, goal) })],
  };
}

export function stampsCard(services: Services, result: Result): Card | undefined {
  const done = result.before ? missionsDoneBy(result, result.before) : [];
  if (!done.length) return undefined;
  const stamps = done.map((mission) => h('p', 'to-come', missionLine(services, mission, true)));
  return {
    element: h('div', 'stamps', ...stamps),
    facts: done.map((mission) => missionDoneText(services.words, mission)),
    reveal(after, isHeard) {
      for (const stamp of stamps)
        after
          .wait(0.45)
          .to(STAMP_SECONDS, inQuad, (share) => {
            stamp.className = '';
            stamp.style.transform =
              share < 1 ? `scale(${lerp(1.8, 1, share)}) rotate(${lerp(-8, 0, share)}deg)` : '';
          })
          .call(() => isHeard && services.sound()?.play('seed', 7));
    },
  };
}
