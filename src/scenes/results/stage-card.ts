/** The results of a finished stage: feathers on the Journey, and a square for each gate of a Daily. */

import { dateOf, msToNextDay } from '../../game/calendar/dates.ts';
import { streaks } from '../../game/calendar/streak.ts';
import { crashesByGate, type Verdict } from '../../game/flight/try-log.ts';
import { FEATHERS, feathersOn, feathersWon, reachedStage, seedsOn } from '../../game/progress/feathers.ts';
import { firstFinish } from '../../game/save/courses.ts';
import { stageNumberOf } from '../../game/stages/journey/index.ts';
import { now } from '../../platform/browser.ts';
import { type Child, h } from '../../ui/dom.ts';
import type { Result } from '../routes.ts';
import type { Services } from '../services.ts';

export interface StageCard {
  parts: Child[];
  notes: string[];
  /** Shows a share of the feathers or squares, 0…1. */
  countUp(share: number): void;
}

function oneByOne(items: readonly HTMLElement[]): StageCard['countUp'] {
  return (share) => {
    for (const [index, item] of items.entries())
      item.classList.toggle('to-come', index >= share * items.length);
  };
}

function dailyCard({ words, store }: Services, { contest, isRecord }: Result, verdict: Verdict): StageCard {
  const { course } = contest;
  const squares = crashesByGate(course, verdict).map((crashes) => h('i', `crashes-${Math.min(crashes, 2)}`));
  const { current } = streaks(store.save.days, now());
  const crashes = firstFinish(store.save, course)?.crashes ?? 0;
  return {
    parts: [h('div', 'squares', ...squares), current > 0 && h('p', 'with-flame', words.daily.days(current))],
    notes: [
      isRecord() ? '' : words.daily.scoreStays(crashes),
      course.name !== dateOf(now()) ? '' : words.daily.nextIn(Math.ceil(msToNextDay(now()) / 60_000)),
    ],
    countUp: oneByOne(squares),
  };
}

function feathersCard(
  { words, store }: Services,
  { contest: { course } }: Result,
  verdict: Verdict,
): StageCard {
  const number = reachedStage(store.save, course);
  const held = number ? feathersOn(store.save, number) : [];
  const won = feathersWon(course, verdict);
  const labels = words.journey.feathers(verdict.seeds.length, seedsOn(course), verdict.crashes);
  const rows = FEATHERS.filter((feather) => feather !== 'seeds' || seedsOn(course)).map((feather) => {
    const picture = held.includes(feather) ? 'with-feather' : 'with-no-feather';
    return h('li', `${number ? picture : ''} ${won.includes(feather) ? '' : 'label'}`, labels[feather]);
  });
  return {
    parts: [h('ul', 'feathers', ...rows)],
    notes: [!number && stageNumberOf(course) ? words.journey.earnsNothing : ''],
    countUp: oneByOne(rows),
  };
}

export function stageCard(services: Services, result: Result, verdict: Verdict): StageCard {
  return (result.contest.course.mode.dated ? dailyCard : feathersCard)(services, result, verdict);
}
