/** The days that earlier releases stored, by course and speed. */

import { courseKey, flockKey, SPEEDS } from '../save/courses.ts';
import { mergeIn } from '../save/merge.ts';
import { applied, EMPTY_SAVE } from '../save/save.ts';
import type { CourseRecord, Flight, Save } from '../save/schema.ts';
import { DAILY_GATES } from '../stages/daily-twists.ts';
import { daily20, daily30, dailyMix } from './modes.ts';

/** A save's attempts by date, with those that it holds in `underway` and `courses`. */
export function dailiesIn({ dailies, underway, courses }: Save): Save['dailies'] {
  const records: [string, Flight & { finishedAt?: number; revision?: number }][] = [
    ...Object.entries(underway),
    ...Object.entries(courses).filter(([, { finishedAt }]) => finishedAt),
  ];
  const changes = records.flatMap(
    ([key, { flaps, score, ticks, crashes = 0, seeds, finishedAt, revision = 0 }]) => {
      const [id, speed, name] = key.split(/[@:]/);
      const mode = [daily20, dailyMix].find((each) => each.id === id);
      if (!mode || !SPEEDS.includes(Number(speed))) return [];
      const attempt = {
        ...{
          flaps,
          score,
          ticks,
          crashes,
          ...(seeds !== undefined && { seeds }),
          ...(finishedAt && { finishedAt }),
        },
        ...{ course: flockKey({ mode, name }), speed: Number(speed), gates: DAILY_GATES, revision },
      };
      return mergeIn({ dailies: { [name]: attempt } });
    },
  );
  return changes.reduce(applied, { ...EMPTY_SAVE, dailies }).dailies;
}

/** A date's Daily of 30 gates, if it was tried: a clear first, and then the fastest. */
export function triedAt30(save: Save, name: string): (CourseRecord & { speed: number }) | undefined {
  const tried = SPEEDS.flatMap((speed) => {
    const record = save.courses[courseKey({ mode: daily30, name }, speed)];
    return record?.tries ? { ...record, speed } : [];
  });
  return tried.find(({ clearedIn }) => clearedIn) ?? tried.at(0);
}
