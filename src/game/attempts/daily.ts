/** The one attempt at a date, which goes on from wherever any tab left it, at any speed. */

import { streakOn } from '../calendar/streak.ts';
import { ghostOf } from '../flight/flight.ts';
import { terrainFeats } from '../progress/terrain-feats.ts';
import type { Course } from '../rules/course.ts';
import { advanceDaily, attemptOn } from '../save/daily-progress.ts';
import { type Change, settingsOf } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import { reopen } from './choosing.ts';
import type { Facts, Flown, Result } from './contest.ts';
import { amongGhosts, duelFacts, friendsBeaten, noteVisit } from './fixed.ts';
import { flapsAndGrazes } from './fresh.ts';
import type { Terms } from './terms.ts';
import { flyerTakingUp, isAsLeft, underwayOf } from './waiting.ts';

function keepAttempt(flown: Flown, now: number): Change {
  const { date = '', gates } = flown.contest.course;
  const attempt = { ...underwayOf(flown), gates, ...(flown.finished && { finishedAt: now }) };
  return (save) =>
    advanceDaily(date, { ...attempt, revision: (save.dailies[date]?.revision ?? 0) + 1 })(save);
}

function isTheAttempt(flown: Flown, save: Save): boolean {
  return (
    flown.contest.kind === 'daily' && isAsLeft(flown.contest, flown)(attemptOn(save, flown.contest.course))
  );
}

function facts(flown: Flown, _before: Save, after: Save, isRecord: boolean): Facts {
  const { course } = flown.contest;
  const isScore = isTheAttempt(flown, after);
  return {
    ...duelFacts(flown, after, isRecord),
    daily: {
      isCrowned: isScore && !flown.crashes,
      earlierCrashes: isScore ? undefined : attemptOn(after, course)?.crashes,
      streak: streakOn(after.days, course.date),
    },
  };
}

export const REPEAT = {
  renew: reopen,
  best: () => 0,
  lineUp: (entry, save) => amongGhosts(entry, save, flyerTakingUp(entry.contest)),
  onStart: noteVisit,
  counts: flapsAndGrazes,
  facts,
} satisfies Terms;

export const DAILY: Terms<'daily'> = {
  ...REPEAT,
  changes: (flown, _before, now) => [terrainFeats(flown.contest.course, flown), keepAttempt(flown, now.at)],
  counts: (flown, save) => ({ ...flapsAndGrazes(flown), ...(flown.finished && friendsBeaten(flown, save)) }),
  isHeld(contest, lastSaved) {
    const isOwn = isAsLeft(contest, lastSaved);
    return ({ dailies }) => isOwn(dailies[contest.course.date ?? '']);
  },
  isRecord: (flown, _before, after) => isTheAttempt(flown, after),
};

/** A Daily's finish, flown again from the save so that its results can be shown. */
export function finishedDaily(save: Save, course: Course): Result | undefined {
  const attempt = attemptOn(save, course);
  if (!attempt?.finishedAt) return undefined;
  const flyer = ghostOf(course, attempt);
  flyer.seek(Infinity);
  const { figures, inputs, run, tries } = flyer;
  const began = save.days[course.date ?? ''] ?? { at: attempt.finishedAt, zone: 0 };
  const contest = { kind: 'daily', course } as const;
  const flown = { ...figures, contest, speed: attempt.speed, began, isOver: true, inputs, run, log: [] };
  return Object.freeze({
    ...flown,
    ...facts(flown, save, save, false),
    entrants: [{ tries, look: settingsOf(save).look, role: 'player' as const }],
    again: contest,
    bestBefore: 0,
    isRecord: false,
    save,
  });
}
