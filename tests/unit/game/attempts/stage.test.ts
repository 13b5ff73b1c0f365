import { expect, test } from 'vitest';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { flightHome, journeyCourse } from '../../../../src/game/modes/journey.ts';
import { feathersInAll } from '../../../../src/game/progress/feathers.ts';
import { courseRecord } from '../../../../src/game/save/courses.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { attemptAt, begin, changed, contestFor, flyAttempt, moment, storeOf } from '../../../support/runs.ts';
import { courseWith, crash, finish, flyPast, friendAfter } from '../../../support/stages.ts';

const now = moment('2027-01-01');
const first = journeyCourse(1);
const finishWith = (save, crashes, course = first) =>
  finish(crash(attemptAt(contestFor(course), { save }), crashes));

test('a stage that is left unfinished keeps only its try', () => {
  const store = storeOf();
  flyPast(begin(contestFor(first), store, now), 3);
  expect([courseRecord(store.save, first, 100), feathersInAll(store.save)]).toMatchObject([
    { tries: 1, flaps: '' },
    0,
  ]);
});

test('fewer crashes than before are a record, and are the flight that is kept', () => {
  const save = finishWith(EMPTY_SAVE, 2).save;
  const outcomes = [1, 2, 3].map((crashes) => finishWith(save, crashes));
  expect(
    outcomes.map(({ isRecord, save: after }) => [isRecord, courseRecord(after, first, 100).crashes]),
  ).toEqual([
    [true, 1],
    [false, 2],
    [false, 2],
  ]);
  expect(feathersInAll(save)).toBeGreaterThan(0);
});

test('it is no record if another tab did better meanwhile', () => {
  const store = storeOf();
  const attempt = crash(begin(contestFor(first), store, now));
  store.change(mergeIn(finishWith(EMPTY_SAVE, 0).save));
  expect(finish(attempt).isRecord).toBe(false);
});

test('beating a friend counts only on a stage that the player has reached', () => {
  const beaten = (course) =>
    finishWith(changed(EMPTY_SAVE, joinFlock(course, [friendAfter(course, 2)], 1)), 0, course).save.counts
      .friendsBeaten;
  expect([first, courseWith('')].map(beaten)).toEqual([1, undefined]);
});

test('a maker’s trial is kept only if it began at the start', () => {
  const course = courseWith('');
  const kept = (passed) =>
    courseRecord(finish(attemptAt({ kind: 'trial', course, passed })).save, course, 100).score;
  expect([0, 2].map(kept)).toEqual([4, 0]);
});

test('a flight that slows down goes on from its gate, and is a try at that speed', () => {
  const attempt = crash(flyPast(attemptAt(contestFor(first)), 1), 2);
  attempt.setSpeed(70, now);
  expect(attempt.flyer.run.score).toBe(1);
  const { save } = finish(attempt);
  expect([100, 70].map((speed) => courseRecord(save, first, speed))).toMatchObject([
    { flaps: '' },
    { tries: 1, crashes: 2 },
  ]);
});

test('grazes count on a stage that is left, unless anyone could have made it', () => {
  const grazesOn = (course) => {
    const store = storeOf();
    const attempt = begin(contestFor(course), store);
    attempt.flyer.run.grazes = 3;
    flyAttempt(attempt, [0], { untilTick: 9 }).save(now);
    return store.save.counts.grazes;
  };
  expect([first, courseWith('')].map(grazesOn)).toEqual([3, undefined]);
});

test('every other hatched bird follows on the flight home, and on other stages only the freed ones', () => {
  const save = { ...EMPTY_SAVE, bests: { x: 10 }, feathers: { 'high-tide': 1 } };
  const followersOn = (course) => attemptAt(contestFor(course), { save }).race.racers[0].followers;
  expect([flightHome(), first, journeyCourse(5)].map(followersOn)).toEqual([[1, 8, 9], [], [8]]);
});
