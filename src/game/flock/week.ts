/** This week's Dailies as a table. Friends who hold the same links see the same one. */

import { wrap } from '../../engine/math.ts';
import { dateOfDay, dayOf, type Moment } from '../calendar/dates.ts';
import { dailyOn } from '../calendar/days.ts';
import { compareFlights } from '../flight/ranking.ts';
import type { Save } from '../save/save.ts';
import { type Standing, standings } from './standings.ts';

/** The first of them since 1970. */
const A_MONDAY = 4;

export interface WeekRow {
  /** Its speed is the slowest of the week. */
  bird: Standing;
  /** A point for each Daily finished, and one for each friend beaten in it. */
  score: number;
}

function datesSoFar(now: Moment): string[] {
  const [today, before] = [dayOf(now), wrap(dayOf(now) - A_MONDAY, 7)];
  return Array.from({ length: before + 1 }, (_, index) => dateOfDay(today - before + index));
}

/** The player may have several tags, one for each device. */
function personOf({ whose, tag }: Standing): number {
  return whose === 'friend' ? tag : 0;
}

function finishersOn(save: Save, date: string): Standing[] {
  const course = dailyOn(save, date);
  const finishers = standings(save, course).filter(({ score }) => score === course.gates);
  return finishers.filter((bird) => bird === finishers.find((each) => personOf(each) === personOf(bird)));
}

/** Best first. It is empty until a friend is in it. */
export function weekTable(save: Save, now: Moment): WeekRow[] {
  const rows = new Map<number, WeekRow>();
  for (const finishers of datesSoFar(now).map((date) => finishersOn(save, date)))
    for (const bird of finishers) {
      const row = rows.get(personOf(bird)) ?? { bird, score: 0 };
      const beaten = finishers.filter((other) => compareFlights(bird, other) > 0).length;
      rows.set(personOf(bird), {
        bird: { ...bird, speed: Math.min(bird.speed, row.bird.speed) },
        score: row.score + 1 + beaten,
      });
    }
  const table = [...rows.values()].sort((a, b) => b.score - a.score || a.bird.tag - b.bird.tag);
  return table.some(({ bird }) => bird.whose === 'friend') ? table : [];
}
