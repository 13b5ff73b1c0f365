import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rush } from '../../../../src/game/modes/rush.ts';

const travel = (gate) => {
  const heights = Array.from({ length: 480 }, (_, distance) => rush.gapY(7, gate, distance));
  return Math.max(...heights) - Math.min(...heights);
};

test('it starts like the classic and speeds up to 1.5 times', () => {
  expect([0, 600, 1e4, 1e7].map(rush.speed)).toEqual([120, 120, 180, 180]);
});

test('its pipes stand still at first, then move', () => {
  expect([travel(0), travel(6), travel(40)]).toEqual([0, 0, expect.closeTo(40, 1)]);
});

test('its gaps stay in the classic range, and steps between them are limited', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(5000), fc.nat(1e6), (seed, gate, distance) => {
      const [here, next] = [gate, gate + 1].map((each) => rush.gapY(seed, each, distance));
      return here >= 132 && here <= 311 && Math.abs(next - here) <= 150;
    }),
    { numRuns: 5000 },
  );
});
