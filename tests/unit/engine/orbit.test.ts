import { expect, test } from 'vitest';
import { orbitPosition } from '../../../src/engine/orbit.ts';

test('a moon rides on its planet, as a function of time alone', () => {
  const moon = { radius: 2, period: 1, around: { radius: 10, period: 4, squash: 0.5 } };
  const { x, y } = orbitPosition(moon, 1);
  expect([x, y]).toEqual([expect.closeTo(2), expect.closeTo(5)]);
});
