/** How far the one attempt at a date has come. It is stored under the slowest speed that it has used. */

import type { ModeId } from '../modes/mode.ts';
import { DAILY_GATES } from '../stages/daily-twists.ts';
import type { NamedCourse } from './courses.ts';
import { courseKey, improveCourse, SPEEDS } from './courses.ts';
import type { Change } from './save.ts';
import type { CourseRecord, Flight, Save } from './schema.ts';

export interface DailyProgress extends Flight {
  speed: number;
  finishedAt?: number;
}

/** The modes whose courses are a date's one attempt. */
const KINDS = ['dailyMix', 'daily20'] as const;

/** The first finish comes first, and then the attempt that has come furthest. Of two equal ones, it is the slower. */
function countingFirst(a: DailyProgress, b: DailyProgress): number {
  const finishOf = ({ finishedAt = Number.MAX_VALUE }: DailyProgress): number => finishedAt;
  return (
    finishOf(a) - finishOf(b) ||
    b.score - a.score ||
    Number(b.crashes) - Number(a.crashes) ||
    a.speed - b.speed
  );
}

export function dailyProgress(save: Save, course: NamedCourse): DailyProgress | undefined {
  const atEachSpeed = (table: Record<string, Flight & { finishedAt?: number }>): DailyProgress[] =>
    SPEEDS.flatMap((speed) => {
      const flight = table[courseKey(course, speed)];
      return flight ? { ...flight, speed } : [];
    });
  const finishes = atEachSpeed(save.courses).filter(({ finishedAt }) => finishedAt);
  return [...finishes, ...atEachSpeed(save.underway)].sort(countingFirst).at(0);
}

/** The kind of stage on which a date's attempt is. Only an import can bring two, and then the one that counts first is it. */
export function begunAs(save: Save, name: string): ModeId | undefined {
  const attempts = KINDS.flatMap((id) => {
    const progress = dailyProgress(save, { mode: { id }, name });
    return progress ? { ...progress, id } : [];
  });
  return attempts.sort(countingFirst).at(0)?.id;
}

/** Whether the date's one attempt is on its other kind of stage, so that this course cannot count. */
export function isOtherKind(save: Save, { mode, name }: NamedCourse): boolean {
  return (begunAs(save, name) ?? mode.id) !== mode.id;
}

/** One for each date that has been finished, in the order of the dates. A save may hold several, and the first counts. */
export function dailyFinishes({ courses }: Save): CourseRecord[] {
  const latestFirst = Object.entries(courses)
    .filter(([, { finishedAt }]) => finishedAt)
    .sort(([, a], [, b]) => Number(b.finishedAt) - Number(a.finishedAt));
  const byDate = new Map(latestFirst.map(([key, record]) => [key.split(':')[1], record]));
  return [...byDate].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, record]) => record);
}

/** Whether a flight could have grown from the stored attempt: it takes back no gate and no crash. */
function continuesDaily(save: Save, course: NamedCourse, { score, crashes = 0 }: Flight): boolean {
  const stored = dailyProgress(save, course);
  if (isOtherKind(save, course)) return false;
  return !stored || (!stored.finishedAt && score >= stored.score && crashes >= (stored.crashes ?? 0));
}

/** Stores a flight as the date's attempt. It changes nothing if another tab has moved that on meanwhile. */
export function advanceDaily(course: NamedCourse, flight: Flight, flownAt: number, now: number): Change {
  return (save) => {
    if (!continuesDaily(save, course, flight)) return {};
    const speed = Math.min(flownAt, dailyProgress(save, course)?.speed ?? flownAt);
    if (flight.score === DAILY_GATES)
      return improveCourse(course, speed, ({ tries }) => ({
        ...flight,
        finishedAt: now,
        clearedIn: tries || 1,
      }))(save);
    const key = courseKey(course, speed);
    return { underway: { [key]: { ...flight, revision: (save.underway[key]?.revision ?? 0) + 1 } } };
  };
}
