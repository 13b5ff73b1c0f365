import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { windUpsOn } from '../../../../src/game/pilots/wind-ups.ts';
import { eggsWaiting } from '../../../../src/game/progress/news.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, attemptAt, begin, changed, flyAttempt, moment, storeOf } from '../../../support/runs.ts';

const contest = freshContest(classic);

test('a best only rises, and assisted runs keep their own', () => {
  const save = afterRun(afterRun(afterRun(EMPTY_SAVE, contest, 5), contest, 2), contest, 9, {
    speed: 70,
  });
  expect(save.bests).toEqual({ 'classic@100': 5, 'classic@70': 9 });
  expect(save.recent['classic@100'].map(({ score }) => score)).toEqual([5, 2]);
});

test('a retry is on a new course', () => {
  const random = createRandom(1);
  expect(attemptAt(contest, { random }).course.name).not.toBe(attemptAt(contest, { random }).course.name);
});

test('a run that is left midway is in the save, and is listed once if it goes on', () => {
  const [store, now] = [storeOf(), moment('2027-01-01')];
  const attempt = begin(contest, store, now);
  const flaps = solve(attempt.course, 12);
  flyAttempt(attempt, flaps, { untilTick: gateDistance(9) + 1 }).save(now);
  const left = store.save;
  expect([left.recent['classic@100'].map(({ score }) => score), eggsWaiting(left)[0].id]).toEqual([
    [10],
    'ruby',
  ]);
  const { save: after, run } = flyAttempt(attempt, flaps).finish(now);
  expect(changed(after, mergeIn(left)).recent['classic@100']).toEqual([{ at: now.at, score: run.score }]);
});

test('an attempt that never flew saves nothing', () => {
  const store = storeOf();
  begin(contest, store, moment('2027-01-01')).save(moment('2027-01-01'));
  expect(store.save).toBe(EMPTY_SAVE);
});

test('the most wind-ups outflown are kept with the run', () => {
  const attempt = attemptAt(contest, { save: { ...EMPTY_SAVE, outflown: { 'classic@100': 2 } } });
  attempt.race.windUps = windUpsOn(attempt.course);
  const { save: after } = flyAttempt(attempt, solve(attempt.course, 3)).finish(moment('2027-01-01'));
  expect(after.outflown['classic@100']).toBe(attempt.race.outflown);
  expect(attempt.race.outflown).toBeGreaterThan(10);
});

test('a worse run does not lower the most wind-ups outflown', () => {
  const attempt = attemptAt(contest, { save: { ...EMPTY_SAVE, outflown: { 'classic@100': 29 } } });
  attempt.race.windUps = windUpsOn(attempt.course);
  const { save: after } = flyAttempt(attempt, solve(attempt.course, 1)).finish(moment('2027-01-01'));
  expect([attempt.race.outflown > 0, after.outflown['classic@100']]).toEqual([true, 29]);
});

test('only the latest runs are listed', () => {
  const runs = Array.from({ length: 99 }, (_, at) => ({ at, score: 0 }));
  const { recent } = afterRun({ ...EMPTY_SAVE, recent: { 'classic@100': runs } }, contest, 1);
  expect([recent['classic@100'].length < 99, recent['classic@100'].at(-1).score]).toEqual([true, 1]);
});

test('a record must beat the best from before, and any that another tab set meanwhile', () => {
  const isRecord = (before, meanwhile) => {
    const store = storeOf({ ...EMPTY_SAVE, bests: { 'classic@100': before } });
    const attempt = begin(contest, store, moment('2027-01-01'));
    flyAttempt(attempt, solve(attempt.course, 3));
    store.change(mergeIn({ bests: { 'classic@100': meanwhile } }));
    return attempt.finish(moment('2027-01-01')).isRecord;
  };
  expect([isRecord(2, 0), isRecord(3, 0), isRecord(2, 9)]).toEqual([true, false, false]);
});
