import { expect, test } from 'vitest';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import {
  eggsWaiting,
  hatch,
  makeOffers,
  newsAfter,
  offersFor,
  slowerSpeedAfter,
} from '../../../../src/game/progress/news.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, attemptAt, changed, contestFor, courseNamed, moment } from '../../../support/runs.ts';

const now = moment('2027-01-01');
const contest = freshContest(classic);
const scoring = (...scores) =>
  scores.reduce(
    (save, score, i) => afterRun(save, contest, score, { now: { ...now, at: i + 1 } }),
    EMPTY_SAVE,
  );

test('an egg waits for each bird that is earned and not yet shown, and a merge never brings a hatched one back', () => {
  const laid = changed(scoring(21), hatch(eggsWaiting(scoring(10))));
  const hatched = changed(laid, hatch(eggsWaiting(laid)));
  expect(eggsWaiting(laid).map(({ id }) => id)).toEqual(['jazz']);
  expect([changed(hatched, mergeIn(laid)), changed(laid, mergeIn(hatched))].flatMap(eggsWaiting)).toEqual([]);
});

test('a slower flight is offered after five scores under 2 in a row, and once', () => {
  const saves = [scoring(0, 1, 0, 1), scoring(0, 1, 2, 0, 1), scoring(7, 0, 1, 0, 1, 1)];
  expect(
    [...saves, changed(saves[2], makeOffers(['slower']))].map((save) =>
      offersFor(save, attemptAt(contest)).includes('slower'),
    ),
  ).toEqual([false, false, true, false]);
});

test('the Journey is offered on fresh courses to someone who has finished no stage, and slowing only at full speed', () => {
  const [struggling, entry] = [scoring(0, 0, 0, 0, 0), attemptAt(contest)];
  const fixed = contestFor(courseNamed('mine'));
  const onFixed = (scores, speed) =>
    offersFor(
      scores.reduce((save, score) => afterRun(save, fixed, score, { speed }), EMPTY_SAVE),
      attemptAt(fixed, { speed }),
    );
  expect([
    offersFor(struggling, entry),
    offersFor({ ...struggling, feathers: { 'first-flight': 1 } }, entry),
    onFixed([0, 1, 0, 0, 0]),
    onFixed([0, 2, 0, 0, 0]),
    onFixed([0, 0, 0, 0, 0], 70),
  ]).toEqual([['journey', 'slower'], ['slower'], ['slower'], [], []]);
});

test('four birds at most hatch at once', () => {
  const save = { ...EMPTY_SAVE, bests: { x: 40 }, counts: { grazes: 25 } };
  expect(newsAfter({ contest, speed: 100, save }, save).newBirds).toHaveLength(4);
});

test.each([
  [[0, 0, 0, 1, 1, 1, 1], 100, undefined],
  [[0, 1, 1, 1, 1, 1], 100, 70],
  [[1, 1, 1, 1, 1], 70, 50],
  [[1, 1, 1, 1, 1], 50, undefined],
])('crashes at gates %j at speed %i bring the offer of speed %s', (gates, speed, slower) => {
  expect(slowerSpeedAfter(gates, speed)).toBe(slower);
});
