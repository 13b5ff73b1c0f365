import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/attempts/challenges.ts';
import { joinFlock, scoreBird } from '../../../../src/game/flock/flock.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { WIND_UPS } from '../../../../src/game/pilots/wind-ups.ts';
import { resultOf } from '../../../../src/game/results/result.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, birdOn, changed, courseNamed, moment, outcomeOf, storeOf } from '../../../support/runs.ts';
import { crash, finish } from '../../../support/stages.ts';

const now = moment('2027-01-01');
const course = courseNamed('result');
const challenge = fixedChallenge(course);
const withFriend = (gates) =>
  changed(EMPTY_SAVE, joinFlock(course, [scoreBird(course, birdOn(course, gates))], 1));
const resultAfter = (save, gates) => resultOf(outcomeOf(save, challenge, gates), now);

test('a result is frozen, and neither a replay nor a later change to the save alters it', () => {
  const store = storeOf();
  const outcome = finish(crash(fixedChallenge(journeyCourse(1))(store, now)));
  const result = resultOf(outcome, now);
  outcome.race.star.flyer.copy().seek(10);
  store.change(mergeIn({ feathers: { 'first-flight': 7 }, bests: { x: 40 } }));
  expect([Object.isFrozen(result), resultOf(outcome, now)]).toEqual([true, result]);
  expect(result).toMatchObject({ stageNumber: 1, isRecord: true, verdict: { crashes: 1 } });
  expect(result.feathers).not.toContain('clean');
});

test('only the run that passes a friend wins the duel, with fireworks', () => {
  const won = afterRun(withFriend(3), challenge, 5);
  const results = [
    resultAfter(withFriend(3), 5),
    resultAfter(withFriend(3), 3),
    resultAfter(withFriend(3), 1),
    resultAfter(won, 4),
  ];
  expect(results.map(({ winsDuel, hasFireworks, duel }) => [winsDuel, hasFireworks, duel.standing])).toEqual([
    [true, true, 'ahead'],
    [false, false, 'level'],
    [false, false, 'behind'],
    [false, false, 'ahead'],
  ]);
});

test('with no friend, fireworks are for a record worth a medal', () => {
  const best = afterRun(EMPTY_SAVE, challenge, 12);
  expect([resultAfter(EMPTY_SAVE, 12), resultAfter(best, 3)].map(({ hasFireworks }) => hasFireworks)).toEqual(
    [true, false],
  );
});

test('against the wind-ups, a run just short of the best is a near miss, and outflying them all has fireworks', () => {
  const save = afterRun(EMPTY_SAVE, challenge, 8);
  const among = (outflown, gates) => {
    const outcome = outcomeOf(save, challenge, gates);
    Object.defineProperty(outcome.race, 'outflown', { value: outflown });
    const { isNearMiss, hasFireworks } = resultOf(outcome, now);
    return [isNearMiss, hasFireworks];
  };
  expect([among(9, 7), among(0, 7), among(9, 2), among(9, 8), among(WIND_UPS, 2)]).toEqual([
    [true, false],
    [false, false],
    [false, false],
    [false, false],
    [false, true],
  ]);
});
