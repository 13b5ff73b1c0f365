import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/contests/fixed.ts';
import { practiceChallenge } from '../../../../src/game/contests/practice.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, courseNamed, flown, moment } from '../../../support/runs.ts';

const real = fixedChallenge(courseNamed('practice'))(100, moment('2027-01-01'));
const crashed = flown(real.course, 12);
const practice = practiceChallenge(real, crashed);
const startOf = (challenge) => challenge().lineUp(EMPTY_SAVE).flyer;

function rewindAfter(flaps) {
  const flyer = startOf(practice);
  for (const tick of flaps) flyer.flapAt(tick);
  while (!flyer.run.ending) flyer.step();
  return startOf(practice().retry(flyer)).run.tick;
}

test('practice goes back two seconds or a little more, and records nothing', () => {
  const { run } = startOf(practice);
  expect(Math.floor((crashed.run.tick - run.tick) / 120)).toBe(2);
  expect(run).toEqual(crashed.runAt(run.tick));
  expect(afterRun(EMPTY_SAVE, practice, 20)).toBe(EMPTY_SAVE);
});

test('a rewind stays put after a quick failure, and moves on with the bird', () => {
  const start = startOf(practice).run.tick;
  expect(rewindAfter([start])).toBe(start);
  expect(rewindAfter(solve(real.course, 20))).toBeGreaterThan(start + 1000);
});
