import { expect, test } from 'vitest';
import { fixedContest } from '../../../../src/game/contests/fixed.ts';
import { practiceContest } from '../../../../src/game/contests/practice.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, courseNamed, flown } from '../../../support/runs.ts';

test('practice goes back two seconds or a little more, and records nothing', () => {
  const real = fixedContest(courseNamed('practice'), 100);
  const flyer = flown(real.course, 12);
  const practice = practiceContest(real, flyer);
  const { run } = practice.lineUp(EMPTY_SAVE).flyer;
  expect(Math.floor((flyer.run.tick - run.tick) / 120)).toBe(2);
  expect(run).toEqual(flyer.runAt(run.tick));
  expect(afterRun(EMPTY_SAVE, practice, 20)).toBe(EMPTY_SAVE);
});
