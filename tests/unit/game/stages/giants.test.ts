import { describe, expect, test } from 'vitest';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { GIANT_FELL, GIANT_ROARED } from '../../../../src/game/rules/bird-state.ts';
import { replay, startRun } from '../../../../src/game/rules/run.ts';
import { secondsTo } from '../../../../src/game/rules/timing.ts';
import { giantTicks } from '../../../../src/game/stages/giants/plans.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { surprises } from '../../../support/fairness.ts';
import { actorsOf, arena, GIANTS } from '../../../support/giants.ts';

describe.each(GIANTS)('the %s', (kind) => {
  test('is alike at any gate', () => {
    const [near, far] = [0, 40].map((gate) =>
      actorsOf(kind, 1, 2, gate).filter((_, tick) => tick % 90 === 0),
    );
    expect(far).toEqual(near);
  });

  test.each([1, 2, 3])('at strength %i, shows or announces all that can hit for a second', (strength) => {
    expect(surprises(actorsOf(kind, 3, strength))).toEqual([]);
  });

  test('can be passed when it makes one gentle attack', () => {
    const course = arena(kind, 1, 1);
    expect(replay(course, solve(course, course.gates)).score).toBe(course.gates);
    expect(
      actorsOf(kind, 1, 1)
        .flat()
        .some(({ x, radius }) => Math.abs(x) < radius),
    ).toBe(true);
  });

  test('hits a bird that flaps all the time to stay above it', () => {
    const course = arena(kind, 3, 2);
    const mashing = Array.from({ length: 400 }, (_, flap) => 10 * flap);
    expect(replay(course, mashing).score).toBeLessThan(course.gates);
  });

  test('takes 15 to 25 seconds, roars as it enters and at each act, and is harmless once it has fallen', () => {
    const course = arena(kind, 3, 2);
    const [from, to] = giantTicks(course.stage.pieces[0]);
    const events = Array.from({ length: to - from }, (_, tick) =>
      course.stage.meet({ ...startRun(course), tick: from + tick, y: -500 }),
    );
    const fell = events.indexOf(GIANT_FELL);
    expect(secondsTo(course, to) - secondsTo(course, from)).toSatisfy(
      (seconds) => seconds >= 15 && seconds <= 25,
    );
    expect([events.filter((each) => each === GIANT_ROARED).length, fell > 0]).toEqual([5, true]);
    expect(
      actorsOf(kind, 3, 2)
        .slice(fell)
        .flat()
        .filter(({ radius }) => radius),
    ).toEqual([]);
  });
});

test('the avalanche has a hundred snowballs at its gentlest', () => {
  expect(actorsOf('avalanche', 1, 1)[400].filter(({ name }) => name === 'snowball').length).toBe(100);
});

test('two giants cannot overlap', () => {
  const text = (gap) =>
    `town\n200 sky crane attacks=1 strength=1\n${'200 sky\n'.repeat(gap)} hawk attacks=1 strength=1`;
  expect(() => parseStage(text(8))).toThrow('giants-overlap');
  expect(parseStage(text(9)).pieces.length).toBe(2);
});

test('the check of fairness can fail, unless there is a warning', () => {
  const rushing = Array.from({ length: 200 }, (_, tick) => [
    { name: 'ember', x: 600 - 3 * tick, y: 200, radius: 6 },
  ]);
  const warned = rushing.map((actors) => [...actors, { name: 'warning', x: 100, y: 200, radius: 0 }]);
  expect([rushing, warned].map((ticks) => surprises(ticks).length)).toEqual([1, 0]);
});
