import { expect, test } from 'vitest';
import { fixedContest } from '../../../../src/game/contests/fixed.ts';
import { daily } from '../../../../src/game/modes/daily.ts';
import { replay } from '../../../../src/game/run.ts';
import { courseRecord } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, courseNamed, moment } from '../../../support/runs.ts';

const newYear = fixedContest(courseNamed('2027-01-01', daily), 100);

test('a fixed course keeps its own best and ghost, and never sets the best of its mode', () => {
  const contest = fixedContest(courseNamed('mine'), 100);
  const save = afterRun(afterRun(EMPTY_SAVE, contest, 6), contest, 2);
  const { ghosts } = contest.lineUp(save);
  expect([contest.best(save), save.bests, ghosts[0].name]).toEqual([6, {}, 'Best']);
  expect(replay(contest.course, ghosts[0].flyer.flaps).score).toBe(6);
});

test('a Daily counts the tries up to its first clear', () => {
  const save = [3, 0, 30, 30].reduce((sofar, gates) => afterRun(sofar, newYear, gates), EMPTY_SAVE);
  expect(courseRecord(save, newYear.course, 100)).toMatchObject({ tries: 4, clearedIn: 3, score: 30 });
});

test('any try on the day counts for the streak, and a later one does not', () => {
  const daysAfter = (now) => Object.keys(afterRun(EMPTY_SAVE, newYear, 0, now).days);
  expect(daysAfter(moment('2027-01-01', '23:59', -8))).toEqual(['2027-01-01']);
  expect(daysAfter(moment('2027-01-02', '00:01', 13))).toEqual([]);
});
