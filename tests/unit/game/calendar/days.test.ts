import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/attempts/challenges.ts';
import { dailyFor, dayRecord } from '../../../../src/game/calendar/days.ts';
import { streaks } from '../../../../src/game/calendar/streak.ts';
import { daily20 } from '../../../../src/game/modes/daily-20.ts';
import { daily30 } from '../../../../src/game/modes/daily-30.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, attemptAt, courseNamed, flyAttempt, moment } from '../../../support/runs.ts';

const DATE = '2027-02-03';
const course = courseNamed(DATE, daily20);

const tried = (save, now) =>
  flyAttempt(attemptAt(fixedChallenge(course), { save, now }), [0], { now })
    .finish(now)
    .after();

test('a day keeps the kind of Daily that it was flown as', () => {
  const old = afterRun(EMPTY_SAVE, fixedChallenge(courseNamed(DATE, daily30)), 12);
  expect(dayRecord(old, DATE, 100)).toMatchObject({ score: 12, gates: 30 });
  const days = [dailyFor(old, DATE), dailyFor(EMPTY_SAVE, DATE), dailyFor(EMPTY_SAVE, '2026-12-31')];
  expect(days.map(({ mode }) => mode.id)).toEqual(['daily', 'dailyMix', 'daily']);
});

test('a try at the new Daily does not hide a cleared one of 30 gates', () => {
  const cleared = afterRun(EMPTY_SAVE, fixedChallenge(courseNamed(DATE, daily30)), 30);
  const save = tried(cleared, moment(DATE));
  expect(dayRecord(save, DATE, 100)).toMatchObject({ score: 30, gates: 30 });
});

test('a day that has begun further east counts for the streak, and a later one does not', () => {
  const flownOn = (date) => tried(EMPTY_SAVE, moment(date, '20:00', -5)).days;
  expect(streaks(flownOn('2027-02-02'), moment('2027-02-04', '20:00', -5)).current).toBe(1);
  expect(flownOn('2027-02-01')).toEqual({});
});
