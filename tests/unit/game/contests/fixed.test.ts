import { expect, test } from 'vitest';
import { todaysDaily } from '../../../../src/game/contests/daily.ts';
import { fixedChallenge } from '../../../../src/game/contests/fixed.ts';
import { daily30 } from '../../../../src/game/modes/daily-30.ts';
import { replay } from '../../../../src/game/rules/run.ts';
import { courseRecord } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, courseNamed, crashOnFinishLine, moment } from '../../../support/runs.ts';

const newYear = courseNamed('2027-01-01', daily30);
const afterRuns = (course, ...runs) =>
  runs.reduce((save, run) => afterRun(save, fixedChallenge(course), run), EMPTY_SAVE);

test('a fixed course keeps its own best and ghost, and never sets the best of its mode', () => {
  const course = courseNamed('mine');
  const contest = fixedChallenge(course)(100, moment('2027-01-01'));
  const save = afterRuns(course, 6, 2);
  const { ghosts } = contest.lineUp(save);
  expect([contest.best(save), save.bests, ghosts[0].bird.whose]).toEqual([6, {}, 'own']);
  expect(replay(course, ghosts[0].flyer.flaps).score).toBe(6);
});

test('a Daily counts the tries up to its first clear', () => {
  expect(courseRecord(afterRuns(newYear, 3, 0, 30, 30), newYear, 100)).toMatchObject({
    tries: 4,
    clearedIn: 3,
    score: 30,
  });
});

test('a clear beats a crash on the finish line’s own tick, in either order', () => {
  const course = courseNamed('2027-01-02', daily30);
  const crash = crashOnFinishLine(course);
  expect(replay(course, crash)).toMatchObject({ score: 29, tick: 5039 });
  for (const save of [afterRuns(course, crash, 30), afterRuns(course, 30, crash)])
    expect(courseRecord(save, course, 100)).toMatchObject({ score: 30, ticks: 5039 });
});

test('any try on the day counts for the streak, and a later one does not', () => {
  const daysAfter = (now) => Object.keys(afterRun(EMPTY_SAVE, fixedChallenge(newYear), 0, { now }).days);
  expect(daysAfter(moment('2027-01-01', '23:59', -8))).toEqual(['2027-01-01']);
  expect(daysAfter(moment('2027-01-02', '00:01', 13))).toEqual([]);
});

test('today’s Daily follows the date, and a chosen day says when it is not today', () => {
  const tomorrow = moment('2027-01-02');
  expect(todaysDaily(100, tomorrow)).toMatchObject({ course: { name: '2027-01-02' }, caveat: undefined });
  expect(fixedChallenge(newYear)(100, tomorrow).caveat).toBe('otherDay');
});
