import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flyerAtStart } from '../../../../src/game/flight/flyer.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { fly, startRun } from '../../../../src/game/rules/run.ts';
import { courseNamed, flown } from '../../../support/runs.ts';

const course = courseNamed('seek');
const flaps = solve(course, 40);

test('seeking to any tick gives the state that flying there does', () => {
  const flyer = flyerAtStart(course, [...flaps]);
  fc.assert(
    fc.property(fc.nat(8000), (tick) => {
      flyer.seek(tick);
      for (let i = 0; i < 100; i++) flyer.step();
      expect(flyer.run).toEqual(fly(startRun(course), flaps, tick + 100));
    }),
  );
});

test('a crashed bird drops to the ground and settles, and its run stays as it ended', () => {
  const flyer = flown(course, 2);
  const ended = { ...flyer.run };
  for (let i = 0; i < 400; i++) flyer.step();
  expect([flyer.landed, flyer.position(1).y, flyer.run]).toEqual([true, 390, ended]);
});

test('two presses in one tick are one flap', () => {
  const flyer = flyerAtStart(course);
  for (const tick of [0, 9, 9, 10]) flyer.flapAt(tick);
  expect(flyer.flaps).toEqual([0, 9, 10]);
});
