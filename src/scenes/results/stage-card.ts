/** A finished stage: feathers on the Journey, a square for each gate of a Daily, and otherwise its figures. */

import { inQuad, linear } from '../../engine/easing.ts';
import { lerp } from '../../engine/math.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { weekAround } from '../../game/calendar/days.ts';
import { crashesByGate } from '../../game/flight/judge.ts';
import { ALL_FEATHERS, FEATHERS, type Feather, feathersWon, seedsOn } from '../../game/progress/feathers.ts';
import { h } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Services } from '../services.ts';
import type { Card } from './card.ts';

const STAMP_SECONDS = 0.16;
const BETWEEN_STAMPS = 0.14;
/** Each stamp rings a step higher, in semitones. */
const CHORD = [0, 4, 7];

/** A mark for each day: a crown, the crashes of any other finish, or else the day's name. */
function weekCard({ daily, format }: Words, { save, contest }: Result): Card {
  const { date: flown = '' } = contest.course;
  const week = weekAround(save, flown);
  const marks = week.map(({ date, crashes }) => {
    const state = crashes === undefined ? 'label' : crashes ? 'cleared' : 'cleared with-crown';
    const text = crashes === undefined ? format.weekday(date) : crashes > 0 && `${crashes}`;
    return h('span', date === flown ? `that-day ${state}` : state, text);
  });
  const summary = daily.week({
    count: week.filter(({ crashes }) => crashes !== undefined).length,
    crowns: week.filter(({ crashes }) => crashes === 0).length,
  });
  return {
    element: h('div', { className: 'week', role: 'img', ariaLabel: summary }, ...marks),
    facts: [summary],
  };
}

function dailyCard(words: Words, result: Result, streak: number): Card {
  const { course } = result.contest;
  const squares = crashesByGate(course, result).map((crashes) =>
    h('i', `to-come crashes-${Math.min(crashes, 2)}`),
  );
  const seeds =
    seedsOn(course) > 0 && words.journey.seeds({ count: result.seeds.length, of: seedsOn(course) });
  const week = weekCard(words, result);
  const show = (share: number): void => {
    for (const square of squares.slice(0, share * squares.length)) square.classList.remove('to-come');
  };
  return {
    element: h(
      'div',
      'daily-card',
      h('div', 'squares', ...squares),
      h(
        'p',
        'figures',
        seeds && h('span', 'with-seed', seeds),
        streak > 0 && h('span', 'with-flame', words.daily.days({ count: streak })),
      ),
      week.element,
    ),
    facts: [...labelsOf(words, result).slice(seeds ? 1 : 2), ...week.facts],
    reveal: (after) => after.to(0.7, linear, show),
  };
}

function labelsOf(
  { journey: { feathers } }: Words,
  { contest: { course }, seeds, crashes }: Result,
): string[] {
  return [
    feathers.finish,
    feathers.seeds({ count: seeds.length, of: seedsOn(course) }),
    feathers.clean({ count: crashes }),
  ];
}

/** Each feather that the player holds is stamped over its outline. */
function feathersCard({ words, sound }: Services, result: Result, feathers: Feather[]): Card {
  const labels = labelsOf(words, result);
  const won = feathersWon(result.contest.course, result);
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

export function stageCard(services: Services, result: Result): Card {
  const { words } = services;
  const {
    contest: { course },
    daily,
    journey,
    feathersAtHome: count,
  } = result;
  if (daily) return dailyCard(words, result, daily.streak);
  if (journey) return feathersCard(services, result, journey.feathers);
  const [, seeds, crashes] = labelsOf(words, result);
  const figures = [
    h('p', result.crashes ? 'with-bump' : 'with-star', crashes),
    seedsOn(course) > 0 && h('p', 'with-seed', seeds),
    count !== undefined && h('p', 'with-feather', words.map.total({ count, of: ALL_FEATHERS })),
  ].filter((each) => each !== false);
  return { element: h('div', 'figures', ...figures), facts: figures.map(({ textContent }) => textContent) };
}
