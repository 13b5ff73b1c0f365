import { expect, test } from 'vitest';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { practiceAfter } from '../../../../src/game/attempts/practice.ts';
import { FIRST_MISSIONS, MISSIONS } from '../../../../src/game/missions/list.ts';
import { currentMissions, isWithinReach, placeOf, putOff } from '../../../../src/game/missions/missions.ts';
import { goalAfter } from '../../../../src/game/missions/next-goal.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import {
  afterRun,
  attemptAt,
  changed,
  contestFor,
  courseNamed,
  dailyAt,
  moment,
  resultAfter,
} from '../../../support/runs.ts';
import { courseWith, finish } from '../../../support/stages.ts';

const play = freshContest(classic);
const ids = (save) => currentMissions(save).map(({ id }) => id);
const withDone = (missions) => ({
  ...EMPTY_SAVE,
  missions: Object.fromEntries(missions.map(({ id }) => [id, true])),
});

test('there are sixty or more, all different, and the first nine lead to the Journey, the Daily and Migration', () => {
  expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(Math.max(60, MISSIONS.length));
  expect(MISSIONS.slice(0, FIRST_MISSIONS).map(({ place }) => place)).toEqual(
    expect.arrayContaining(['classic', 'first-flight', 'daily', 'migration']),
  );
});

test('only the three count, and one that is done is replaced after the flight, at any speed', () => {
  const first = afterRun(EMPTY_SAVE, play, 5, { speed: 50 });
  expect([Object.keys(first.missions), ids(first)]).toEqual([
    ['classic gates 1'],
    ['classic soars 1', 'first-flight finish 1', 'classic gates 3'],
  ]);
  expect(afterRun(first, play, 5).missions).toHaveProperty('classic gates 3');
});

test('practice, a trial, a home-made or unreached stage, and another version of a Daily are no place for one', () => {
  const contests = [
    practiceAfter(resultAfter(EMPTY_SAVE, play, 2)),
    { kind: 'trial', course: journeyCourse(1) },
    ...[courseWith(''), journeyCourse(2), courseNamed('2027-02-02', daily20)].map(contestFor),
  ];
  expect(contests.map((contest) => placeOf(EMPTY_SAVE, contest))).toEqual(Array(5).fill(undefined));
});

test('a Daily’s can be done on a repeat', () => {
  const index = MISSIONS.findIndex(({ id }) => id === 'daily cleanRow 3');
  const flown = (save) => finish(attemptAt(contestFor(dailyAt('2027-01-04')), { save }));
  // It is not yet one of the three when the Daily is first flown.
  const first = flown(EMPTY_SAVE);
  const again = flown({ ...first.save, missions: withDone(MISSIONS.slice(0, index)).missions });
  expect(
    [first, again].map(({ contest, save }) => [contest.kind, MISSIONS[index].id in save.missions]),
  ).toEqual([
    ['daily', false],
    ['repeat', true],
  ]);
});

test('one that is put off comes back last, even with a clock that stands still, and two devices merge alike', () => {
  const later = [0, 1].reduce(
    (save, index) => changed(save, putOff(MISSIONS[index], 5)),
    withDone(MISSIONS.slice(4)),
  );
  expect(currentMissions(later)).toEqual([2, 3, 0].map((index) => MISSIONS[index]));
  const [ours, theirs] = [changed(EMPTY_SAVE, putOff(MISSIONS[1], 5)), withDone([MISSIONS[0]])];
  for (const save of [changed(ours, importRecords(theirs)), changed(theirs, importRecords(ours))])
    expect(currentMissions(save)).toEqual(MISSIONS.slice(2, 5));
});

test('someone who never opens a stage has one within reach for as long as any is left', () => {
  const reachable = MISSIONS.filter((mission) => isWithinReach(EMPTY_SAVE, mission));
  for (const [done, next] of reachable.entries())
    expect(currentMissions(withDone(reachable.slice(0, done)))).toContain(next);
});

test('the goal after a flight belongs to it: a mission there, or else an egg that it earns', () => {
  const save = { ...EMPTY_SAVE, bests: { 'classic@100': 9 }, feathers: { 'first-flight': 1 } };
  const contests = [play, contestFor(journeyCourse(2)), freshContest(migration), contestFor(courseWith(''))];
  expect(contests.map((contest) => goalAfter(save, contest, moment('2027-01-01'))?.id)).toEqual([
    'classic gates 1',
    'penny',
    'scout',
    undefined,
  ]);
});
