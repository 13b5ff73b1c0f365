/** How far the one attempt at a date has come. */

import type { Course } from '../rules/course.ts';
import { flockKey } from './courses.ts';
import { mergeIn } from './merge.ts';
import type { Change } from './save.ts';
import type { Records, Save } from './schema.ts';

type Daily = Records['dailies'];

/** The attempt at a course's date, if it is on that very course. */
export function attemptOn({ dailies }: Save, course: Course): Daily | undefined {
  const attempt = course.date ? dailies[course.date] : undefined;
  return attempt?.course === flockKey(course) ? attempt : undefined;
}

/** In the order of their dates. */
export function dailyFinishes({ dailies }: Save): Daily[] {
  return Object.keys(dailies)
    .sort()
    .map((date) => dailies[date])
    .filter(({ finishedAt }) => finishedAt);
}

/** Whether a flight could have grown from the stored one: it takes back no gate and no crash. */
function continues(stored: Daily, { course, score, crashes }: Daily): boolean {
  return !stored.finishedAt && course === stored.course && score >= stored.score && crashes >= stored.crashes;
}

/** Stores a flight as the date's attempt. It changes nothing if another tab has moved that on meanwhile. */
export function advanceDaily(date: string, flight: Daily): Change {
  return (save) => {
    const stored = save.dailies[date];
    if (stored && !continues(stored, flight)) return {};
    const speed = Math.min(flight.speed, stored?.speed ?? flight.speed);
    return mergeIn({ dailies: { [date]: { ...flight, speed } } })(save);
  };
}
