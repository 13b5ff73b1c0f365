import { expect, test } from 'vitest';
import { practiceAfter } from '../../../../src/game/attempts/practice.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { raceOf } from '../../../../src/game/results/result.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { attemptAt, contestFor, courseNamed, resultAfter } from '../../../support/runs.ts';

const course = courseNamed('practice');
const real = resultAfter(EMPTY_SAVE, contestFor(course), 12);
const crashed = raceOf(real).star.flyer;
const practice = practiceAfter(real);
const startOf = (contest) => attemptAt(contest).flyer;
const rewindAfter = (flaps) => startOf(resultAfter(EMPTY_SAVE, practice, flaps).again).run.tick;

test('practice goes back two seconds or a little more, and records nothing', () => {
  const { run } = startOf(practice);
  expect(Math.floor((crashed.run.tick - run.tick) / 120)).toBe(2);
  expect(run).toEqual(crashed.runAt(run.tick));
  const { save, isRecord } = resultAfter(EMPTY_SAVE, practice, 20);
  expect([save, isRecord]).toEqual([EMPTY_SAVE, false]);
});

test('a rewind stays put after a quick failure, and moves on with the bird', () => {
  const start = startOf(practice).run.tick;
  expect(rewindAfter([start])).toBe(start);
  expect(rewindAfter(solve(course, 20))).toBeGreaterThan(start + 1000);
});
