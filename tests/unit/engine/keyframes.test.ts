import { expect, test } from 'vitest';
import { valueAt } from '../../../src/engine/keyframes.ts';

test('it eases between keyframes, and holds still outside them', () => {
  const keyframes = [
    [10, 100],
    [20, 200],
    [40, 0],
  ];
  expect([0, 10, 12.5, 15, 20, 30, 40, 99].map((time) => valueAt(keyframes, time))).toEqual([
    100, 100, 112.5, 150, 200, 100, 0, 0,
  ]);
});
