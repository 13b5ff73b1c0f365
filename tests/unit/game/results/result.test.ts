import { expect, test } from 'vitest';
import { Replay } from '../../../../src/game/flight/replay.ts';
import { joinFlock, scoreBird } from '../../../../src/game/flock/flock.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { WIND_UPS } from '../../../../src/game/pilots/wind-ups.ts';
import { hasFireworks, isNearMiss } from '../../../../src/game/results/headline.ts';
import { raceOf } from '../../../../src/game/results/result.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import {
  afterRun,
  begin,
  birdOn,
  changed,
  contestFor,
  courseNamed,
  moment,
  resultAfter,
  storeOf,
} from '../../../support/runs.ts';
import { crash, finish } from '../../../support/stages.ts';

const now = moment('2027-01-01');
const course = courseNamed('result');
const contest = contestFor(course);
const withFriend = (gates) =>
  changed(EMPTY_SAVE, joinFlock(course, [scoreBird(course, birdOn(course, gates))], 1));
const after = (save, gates) => resultAfter(save, contest, gates);

test('a result is frozen, holds no closure, and neither a replay nor a later change to the save alters it', () => {
  const store = storeOf();
  const result = finish(crash(begin(contestFor(journeyCourse(1)), store, now)));
  const told = () => JSON.stringify(result, (key, value) => (key === 'course' ? undefined : value));
  const before = told();
  const replay = new Replay(raceOf(result));
  replay.seek(10);
  replay.race.start(0);
  replay.race.advanceTo(9, () => {});
  store.change(mergeIn({ feathers: { 'first-flight': 7 }, bests: { x: 40 } }));
  expect([Object.isFrozen(result), told()]).toEqual([true, before]);
  expect(Object.values(result).filter((value) => typeof value === 'function')).toEqual([]);
  expect(result).toMatchObject({ journey: { number: 1 }, isRecord: true, crashes: 1 });
  expect(result.journey.feathers).not.toContain('clean');
});

test('only the run that passes a friend wins the duel, with fireworks', () => {
  const won = afterRun(withFriend(3), contest, 5);
  const results = [after(withFriend(3), 5), after(withFriend(3), 3), after(withFriend(3), 1), after(won, 4)];
  expect(results.map((each) => [each.winsDuel, hasFireworks(each), each.duel.standing])).toEqual([
    [true, true, 'ahead'],
    [false, false, 'level'],
    [false, false, 'behind'],
    [false, false, 'ahead'],
  ]);
});

test('with no friend, fireworks are for a record worth a medal', () => {
  const best = afterRun(EMPTY_SAVE, contest, 12);
  expect([after(EMPTY_SAVE, 12), after(best, 3)].map(hasFireworks)).toEqual([true, false]);
});

test('against the wind-ups, a run just short of the best is a near miss, and outflying them all has fireworks', () => {
  const save = afterRun(EMPTY_SAVE, contest, 8);
  const among = (outflown, gates) => {
    const result = { ...after(save, gates), outflown };
    return [isNearMiss(result), hasFireworks(result)];
  };
  expect([among(9, 7), among(0, 7), among(9, 2), among(9, 8), among(WIND_UPS, 2)]).toEqual([
    [true, false],
    [false, false],
    [false, false],
    [false, false],
    [false, true],
  ]);
});
