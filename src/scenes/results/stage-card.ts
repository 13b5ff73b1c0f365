/** The results of a finished stage: feathers on the Journey, and a square for each gate of a Daily. */

import { crashesByGate, type Verdict } from '../../game/flight/try-log.ts';
import { ALL_FEATHERS, FEATHERS, feathersWon, seedsOn } from '../../game/progress/feathers.ts';
import type { Result } from '../../game/results/result.ts';
import type { Course } from '../../game/rules/course.ts';
import { type Child, h } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';

export interface StageCard {
  parts: Child[];

  /** Shows a share of the feathers or squares, 0…1. */
  countUp(share: number): void;
}

function oneByOne(items: readonly HTMLElement[]): StageCard['countUp'] {
  return (share) => {
    for (const [index, item] of items.entries())
      item.classList.toggle('to-come', index >= share * items.length);
  };
}

function dailyCard(words: Words, course: Course, verdict: Verdict, streak: number): StageCard {
  const squares = crashesByGate(course, verdict).map((crashes) => h('i', `crashes-${Math.min(crashes, 2)}`));
  return {
    parts: [
      h('div', 'squares', ...squares),
      streak > 0 && h('p', 'with-flame', words.daily.days({ count: streak })),
    ],
    countUp: oneByOne(squares),
  };
}

export function stageCard(
  words: Words,
  { contest: { course }, daily, stageNumber, feathers, feathersAtHome: count }: Result,
  verdict: Verdict,
): StageCard {
  if (daily) return dailyCard(words, course, verdict, daily.streak);
  if (count !== undefined) {
    const lines = [
      h('p', 'with-feather', words.map.total({ count, of: ALL_FEATHERS })),
      h('p', 'label', count < ALL_FEATHERS ? words.map.feathersLeft : words.map.everyFeather),
    ];
    return { parts: lines, countUp: oneByOne(lines) };
  }
  const won = feathersWon(course, verdict);
  const { finish, seeds, clean } = words.journey.feathers;
  const labels = {
    finish,
    seeds: seeds({ count: verdict.seeds.length, of: seedsOn(course) }),
    clean: clean({ count: verdict.crashes }),
  };
  const rows = FEATHERS.filter((feather) => feather !== 'seeds' || seedsOn(course)).map((feather) => {
    const picture = feathers.includes(feather) ? 'with-feather' : 'with-no-feather';
    return h('li', `${stageNumber ? picture : ''} ${won.includes(feather) ? '' : 'label'}`, labels[feather]);
  });
  return { parts: [h('ul', 'feathers', ...rows)], countUp: oneByOne(rows) };
}
