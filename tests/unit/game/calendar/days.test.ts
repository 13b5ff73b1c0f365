import { expect, test } from 'vitest';
import { dayRecord } from '../../../../src/game/calendar/days.ts';
import { streaks } from '../../../../src/game/calendar/streak.ts';
import { dailyFor } from '../../../../src/game/contests/daily.ts';
import { fixedChallenge } from '../../../../src/game/contests/fixed.ts';
import { duelsOn } from '../../../../src/game/flock/duel.ts';
import { joinFlock, scoreBird } from '../../../../src/game/flock/flock.ts';
import { daily } from '../../../../src/game/modes/daily.ts';
import { daily30 } from '../../../../src/game/modes/daily-30.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, changed, courseNamed, moment } from '../../../support/runs.ts';
import { finishedAfter } from '../../../support/stages.ts';

const DATE = '2027-02-03';
const course = courseNamed(DATE, daily);

function finishAt(save, time, crashes) {
  const now = moment(DATE, time);
  const contest = fixedChallenge(course)(100, now);
  return changed(save, contest.started, ...contest.ended(finishedAfter(course, crashes), now));
}

test('the earliest finish is the day’s score: after a later one, with the clock set back, and in a merge', () => {
  const [early, late] = [finishAt(EMPTY_SAVE, '08:00', 3), finishAt(EMPTY_SAVE, '09:00', 0)];
  const saves = [
    finishAt(early, '09:00', 0),
    finishAt(early, '07:00', 0),
    changed(early, mergeIn(late)),
    changed(late, mergeIn(early)),
  ];
  expect(saves.map((save) => dayRecord(save, DATE, 100).crashes)).toEqual([3, 3, 3, 3]);
});

test('a day keeps the kind of Daily that it was flown as', () => {
  const old = afterRun(EMPTY_SAVE, fixedChallenge(courseNamed(DATE, daily30)), 12);
  expect(dayRecord(old, DATE, 100)).toMatchObject({ score: 12, gates: 30 });
  const days = [dailyFor(old, DATE), dailyFor(EMPTY_SAVE, DATE), dailyFor(EMPTY_SAVE, '2026-12-31')];
  expect(days.map(({ mode }) => mode.id)).toEqual(['daily', 'daily20', 'daily']);
});

test('a finish at another speed is not a second first finish', () => {
  const now = moment(DATE, '09:00');
  const slower = fixedChallenge(course)(90, now);
  const save = changed(
    finishAt(EMPTY_SAVE, '08:00', 3),
    slower.started,
    ...slower.ended(finishedAfter(course, 0), now),
  );
  expect(dayRecord(save, DATE, 90)).toMatchObject({ crashes: 3, speed: 100 });
});

test('a try at the new Daily does not hide a cleared one of 30 gates', () => {
  const cleared = afterRun(EMPTY_SAVE, fixedChallenge(courseNamed(DATE, daily30)), 30);
  const save = changed(cleared, fixedChallenge(course)(100, moment(DATE)).started);
  expect(dayRecord(save, DATE, 100)).toMatchObject({ score: 30, gates: 30 });
});

test('a day that has begun further east counts for the streak, and a later one does not', () => {
  const flownOn = (date) =>
    changed(EMPTY_SAVE, fixedChallenge(course)(100, moment(date, '20:00', -5)).started).days;
  expect(streaks(flownOn('2027-02-02'), moment('2027-02-04', '20:00', -5)).current).toBe(1);
  expect(flownOn('2027-02-01')).toEqual({});
});

test('a tab that waited does not take back the crashes of another, which also end a dare', () => {
  const contest = fixedChallenge(course)(100, moment(DATE));
  const crashedTimes = (crashes) => {
    const lineUp = contest.lineUp(EMPTY_SAVE);
    for (let i = 0; i < crashes; i++)
      for (lineUp.flyer.goBack(); !lineUp.flyer.run.ending; ) lineUp.flyer.step();
    return lineUp;
  };
  const maya = scoreBird(course, {
    tag: 2,
    name: 'Maya',
    speed: 100,
    flaps: finishedAfter(course, 2).inputs,
  });
  const save = changed(EMPTY_SAVE, contest.keep(crashedTimes(5).flyer), joinFlock(course, [maya], 1));
  expect(contest.afterCrash(crashedTimes(1))().lineUp(save).flyer.crashes).toBe(5);
  expect(duelsOn(save, course, 100)).toMatchObject([{ standing: 'behind', isSettled: true }]);
});
