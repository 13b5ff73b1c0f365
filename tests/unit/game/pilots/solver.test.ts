import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classic } from '../../../../src/game/modes/classic.ts';
import { MODES } from '../../../../src/game/modes/index.ts';
import { solve, solveFrom } from '../../../../src/game/pilots/solver.ts';
import { gapY } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { replay, startRun } from '../../../../src/game/rules/run.ts';
import { courseNamed, flown } from '../../../support/runs.ts';

test.each(MODES.filter((mode) => !mode.stageOf).map((mode) => [mode.id, mode]))(
  'it passes any %s course at five flaps a second or fewer',
  (_, mode) => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 0, max: 30 }), (name, gates) => {
        const course = courseNamed(name, mode);
        const flaps = solve(course, gates);
        expect(replay(course, flaps).score).toBe(gates);
        expect(flaps.every((tick, i) => (i ? tick - flaps[i - 1] >= 24 : tick === 0))).toBe(true);
      }),
    );
  },
);

test('it passes the worst zigzag', () => {
  const course = courseNamed('', { ...classic, gapY: (_, gate) => (gate % 2 ? 132 : 311) });
  expect(replay(course, solve(course, 40)).score).toBe(40);
});

test('it gives up on a course that cannot be flown', () => {
  const atThePipe = Object.assign(startRun(courseNamed('', { ...classic, gapY: () => 500 })), {
    distance: 380,
  });
  expect(solveFrom(atThePipe, 0, gateDistance(0))).toBeUndefined();
});

test('it keeps to the middle of the gaps', () => {
  const course = courseNamed('middle');
  const flyer = flown(course, 200);
  const offsets = Array.from({ length: 200 }, (_, gate) =>
    Math.abs(flyer.runAt(gateDistance(gate)).y - gapY(course, gate, 0)),
  );
  expect(offsets.reduce((a, b) => a + b) / 200).toBeLessThan(17);
  expect(flyer.run.grazes).toBeLessThan(10);
});
