import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/attempts/challenges.ts';
import { practiceChallenge } from '../../../../src/game/attempts/practice.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { attemptAt, courseNamed, outcomeOf } from '../../../support/runs.ts';

const course = courseNamed('practice');
const real = outcomeOf(EMPTY_SAVE, fixedChallenge(course), 12);
const crashed = real.race.star.flyer;
const practice = practiceChallenge(real);
const startOf = (challenge) => attemptAt(challenge).flyer;
const rewindAfter = (flaps) => startOf(outcomeOf(EMPTY_SAVE, practice, flaps).again).run.tick;

test('practice goes back two seconds or a little more, and records nothing', () => {
  const { run } = startOf(practice);
  expect(Math.floor((crashed.run.tick - run.tick) / 120)).toBe(2);
  expect(run).toEqual(crashed.runAt(run.tick));
  const { after, isRecord } = outcomeOf(EMPTY_SAVE, practice, 20);
  expect([after(), isRecord()]).toEqual([EMPTY_SAVE, false]);
});

test('a rewind stays put after a quick failure, and moves on with the bird', () => {
  const start = startOf(practice).run.tick;
  expect(rewindAfter([start])).toBe(start);
  expect(rewindAfter(solve(course, 20))).toBeGreaterThan(start + 1000);
});
