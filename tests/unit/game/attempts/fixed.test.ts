import { expect, test } from 'vitest';
import { canRematch, rematch } from '../../../../src/game/attempts/choosing.ts';
import { joinFlock, rivalsOn, scoreBird } from '../../../../src/game/flock/flock.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { daily30 } from '../../../../src/game/retired-dailies/modes.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { replay } from '../../../../src/game/rules/run.ts';
import { courseRecord } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import {
  afterRun,
  attemptAt,
  begin,
  birdOn,
  changed,
  contestFor,
  courseNamed,
  crashOnFinishLine,
  flyAttempt,
  moment,
  storeOf,
} from '../../../support/runs.ts';

const newYear = courseNamed('2026-12-01', daily30);
const afterRuns = (course, ...runs) =>
  runs.reduce((save, run) => afterRun(save, contestFor(course), run), EMPTY_SAVE);

test('a fixed course keeps its own best and ghost, and never sets the best of its mode', () => {
  const course = courseNamed('mine');
  const save = afterRuns(course, 6, 2);
  const attempt = attemptAt(contestFor(course), { save });
  const [, ghost] = attempt.race.racers;
  expect([attempt.best, save.bests, ghost.isOwnBest]).toEqual([6, {}, true]);
  expect(replay(course, ghost.flyer.flaps).score).toBe(6);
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

test('a run that is saved again and again beats a friend once, and counts each graze once', () => {
  const course = courseNamed('mine');
  const save = changed(EMPTY_SAVE, joinFlock(course, [scoreBird(course, birdOn(course, 2))], 1));
  const attempt = attemptAt(contestFor(course), { save });
  attempt.flyer.run.grazes = 3;
  const { save: after, run } = flyAttempt(attempt, solve(course, 9)).finish(moment('2027-01-01'));
  expect(after.counts).toEqual({ friendsBeaten: 1, grazes: run.grazes, flaps: attempt.flyer.flaps.length });
  expect(afterRun(save, contestFor(course), 2).counts.friendsBeaten).toBeUndefined();
});

test('a run left in mid-air is not kept for the gates that its bird might still fall through', () => {
  const course = courseNamed('mine');
  const store = storeOf();
  flyAttempt(begin(contestFor(course), store, moment('2027-01-01')), [0], { untilTick: 9 }).save(
    moment('2027-01-01'),
  );
  expect(courseRecord(store.save, course, 100)).toMatchObject({ tries: 1, flaps: '' });
});

test('a new best is kept as its gate is passed', () => {
  const [course, store] = [courseNamed('mine'), storeOf()];
  flyAttempt(begin(contestFor(course), store, moment('2027-01-01')), solve(course, 5), {
    untilTick: gateDistance(2) + 1,
  });
  expect(courseRecord(store.save, course, 100).score).toBe(3);
});

test('the ghost is the player’s best at this speed, until there is a friend to race', () => {
  const course = courseNamed('mine');
  const slow = afterRun(afterRuns(course, 1), contestFor(course), 4, { speed: 70 });
  const save = changed(slow, joinFlock(course, [scoreBird(course, birdOn(course, 2))], 1));
  const ghosts = [slow, save].map((each) => {
    const { race } = attemptAt(contestFor(course), { save: each });
    return [
      race.racers.slice(1).map(({ flyer }) => replay(course, flyer.flaps).score),
      rivalsOn(each, course),
    ];
  });
  expect(ghosts).toEqual([
    [[1], []],
    [[2], [2]],
  ]);
});

test('only an endless course has a rematch, and it keeps its mode', () => {
  expect([courseNamed('a'), newYear, journeyCourse(1)].map(canRematch)).toEqual([true, false, false]);
  const { contest } = attemptAt(rematch(courseNamed('a', rush), 'Maya', Math.random));
  expect([contest.course.mode.id, contest.rematchWith]).toEqual(['rush', 'Maya']);
});
