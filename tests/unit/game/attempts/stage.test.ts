import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/attempts/challenges.ts';
import { trialChallenge } from '../../../../src/game/attempts/trial.ts';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { flightHome, journeyCourse } from '../../../../src/game/modes/journey.ts';
import { feathersInAll } from '../../../../src/game/progress/feathers.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { courseRecord } from '../../../../src/game/save/courses.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { attemptAt, changed, flyAttempt, moment, storeOf } from '../../../support/runs.ts';
import { courseWith, crash, finish, flapsFrom, flyPast, friendAfter } from '../../../support/stages.ts';

const now = moment('2027-01-01');
const first = journeyCourse(1);
const finishWith = (save, crashes, course = first) =>
  finish(crash(attemptAt(fixedChallenge(course), { save }), crashes));

test('a stage that is left unfinished keeps only its try', () => {
  const store = storeOf();
  flyPast(fixedChallenge(first)(store, now), 3);
  expect([courseRecord(store.save, first, 100), feathersInAll(store.save)]).toMatchObject([
    { tries: 1, flaps: '' },
    0,
  ]);
});

test('fewer crashes than before are a record, and are the flight that is kept', () => {
  const save = finishWith(EMPTY_SAVE, 2).after();
  const outcomes = [1, 2, 3].map((crashes) => finishWith(save, crashes));
  expect(
    outcomes.map(({ isRecord, after }) => [isRecord(), courseRecord(after(), first, 100).crashes]),
  ).toEqual([
    [true, 1],
    [false, 2],
    [false, 2],
  ]);
  expect(feathersInAll(save)).toBeGreaterThan(0);
});

test('it is no record if another tab did better meanwhile', () => {
  const store = storeOf();
  const attempt = crash(fixedChallenge(first)(store, now));
  store.change(mergeIn(finishWith(EMPTY_SAVE, 0).after()));
  expect(finish(attempt).isRecord()).toBe(false);
});

test('beating a friend counts only on a stage that the player has reached', () => {
  const beaten = (course) =>
    finishWith(changed(EMPTY_SAVE, joinFlock(course, [friendAfter(course, 2)], 1)), 0, course).after().counts
      .friendsBeaten;
  expect([first, courseWith('')].map(beaten)).toEqual([1, undefined]);
});

test('a maker’s trial is kept only if it began at the start, and the editor hears of every try', () => {
  const course = courseWith('');
  const tried = [0, 2].map((passed) => {
    const heard = [];
    const challenge = trialChallenge(course, { passed, onTry: ({ run }) => heard.push(run.score) });
    return [courseRecord(finish(attemptAt(challenge)).after(), course, 100).score, heard[0]];
  });
  expect(tried).toEqual([
    [4, 1],
    [0, 3],
  ]);
});

test('five crashes at one gate bring the offer of a slower speed, which goes on from that gate', () => {
  const store = storeOf();
  const attempt = crash(fixedChallenge(first)(store, now), 3);
  flyAttempt(
    attempt,
    flapsFrom(attempt.flyer.run).filter((tick) => tick < gateDistance(1)),
  ).restart();
  const { score } = attempt.flyer.run;
  expect([crash(attempt, 3).slowerSpeed, crash(attempt, 1).slowerSpeed]).toEqual([undefined, 70]);
  attempt.slowDown(70, now);
  expect([attempt.flyer.run.score, store.settings.speed, attempt.slowerSpeed]).toEqual([
    score,
    70,
    undefined,
  ]);
  const after = finish(attempt).after();
  expect([100, 70].map((speed) => courseRecord(after, first, speed))).toMatchObject([
    { flaps: '' },
    { tries: 1, crashes: 8 },
  ]);
});

test('every other hatched bird follows on the flight home, and on no other stage', () => {
  const save = { ...EMPTY_SAVE, bests: { x: 10 }, feathers: { 'high-tide': 1 } };
  const followersOn = (course) => attemptAt(fixedChallenge(course), { save }).race.racers[0].followers;
  expect([flightHome(), first].map(followersOn)).toEqual([[1, 8, 9], undefined]);
});
