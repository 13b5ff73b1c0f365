/** A finished stage: feathers on the Journey, a square for each gate of a Daily, and otherwise its figures. */

import { inQuad, linear } from '../../engine/easing.ts';
import { lerp } from '../../engine/math.ts';
import { crashesByGate, type Verdict } from '../../game/flight/try-log.ts';
import { ALL_FEATHERS, FEATHERS, feathersWon, seedsOn } from '../../game/progress/feathers.ts';
import type { Result } from '../../game/results/result.ts';
import type { Course } from '../../game/rules/course.ts';
import { h } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

const STAMP_SECONDS = 0.16;
const BETWEEN_STAMPS = 0.14;
/** Each stamp rings a step higher, in semitones. */
const CHORD = [0, 4, 7];

function dailyCard(words: Words, course: Course, verdict: Verdict, streak: number): Card {
  const squares = crashesByGate(course, verdict).map((crashes) =>
    h('i', `to-come crashes-${Math.min(crashes, 2)}`),
  );
  const seeds =
    seedsOn(course) > 0 && words.journey.seeds({ count: verdict.seeds.length, of: seedsOn(course) });
  const show = (share: number): void => {
    for (const square of squares.slice(0, share * squares.length)) square.classList.remove('to-come');
  };
  return {
    element: h(
      'div',
      '',
      h('div', 'squares', ...squares),
      h(
        'p',
        'figures',
        seeds && h('span', 'with-seed', seeds),
        streak > 0 && h('span', 'with-flame', words.daily.days({ count: streak })),
      ),
    ),
    facts: labelsOf(words, course, verdict).slice(seeds ? 1 : 2),
    reveal: (after) => after.to(0.7, linear, show),
  };
}

function labelsOf({ journey: { feathers } }: Words, course: Course, verdict: Verdict): string[] {
  return [
    feathers.finish,
    feathers.seeds({ count: verdict.seeds.length, of: seedsOn(course) }),
    feathers.clean({ count: verdict.crashes }),
  ];
}

/** Each feather that the player holds is stamped over its outline. */
function feathersCard(
  { words, sound }: Services,
  { contest: { course }, feathers }: Result,
  verdict: Verdict,
): Card {
  const labels = labelsOf(words, course, verdict);
  const won = feathersWon(course, verdict);
  const stamps = FEATHERS.map((feather) => feathers.includes(feather) && h('i', 'to-come'));
  const places = FEATHERS.map((feather, index) =>
    h('li', won.includes(feather) ? '' : 'label', h('span', 'stamp', stamps[index]), labels[index]),
  );
  return {
    element: h('ul', 'feathers', ...places),
    facts: labels.slice(1),
    reveal(after, isHeard) {
      for (const [index, stamp] of stamps.filter((each) => each !== false).entries())
        after
          .wait(BETWEEN_STAMPS)
          .to(STAMP_SECONDS, inQuad, (share) => {
            stamp.className = '';
            stamp.style.transform = `scale(${lerp(3, 1, share)}) rotate(${lerp(-25, 0, share)}deg)`;
          })
          .call(() => isHeard && sound()?.play('seed', CHORD[index]));
    },
  };
}

export function stageCard(services: Services, result: Result, verdict: Verdict): Card {
  const { words } = services;
  const {
    contest: { course },
    daily,
    stageNumber,
    feathersAtHome: count,
  } = result;
  if (daily) return dailyCard(words, course, verdict, daily.streak);
  if (stageNumber) return feathersCard(services, result, verdict);
  const [, seeds, crashes] = labelsOf(words, course, verdict);
  const figures = [
    h('p', verdict.crashes ? 'with-bump' : 'with-star', crashes),
    seedsOn(course) > 0 && h('p', 'with-seed', seeds),
    count !== undefined && h('p', 'with-feather', words.map.total({ count, of: ALL_FEATHERS })),
  ].filter((each) => each !== false);
  return { element: h('div', 'figures', ...figures), facts: figures.map(({ textContent }) => textContent) };
}
