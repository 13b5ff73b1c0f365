import { expect, test } from 'vitest';
import { distanceToPolygon } from '../../../src/engine/geometry.ts';

const ELL = [
  [0, 0],
  [10, 0],
  [10, 4],
  [4, 4],
  [4, 10],
  [0, 10],
].map(([x, y]) => ({ x, y }));

test.each([
  ['inside', 2, 2, 0],
  ['beside an edge', -3, 5, 3],
  ['off a corner', 13, -4, 5],
  ['in the hollow', 6, 8, 2],
  ['level with a vertex', -2, 4, 2],
])('%s', (_, x, y, distance) => {
  expect(distanceToPolygon(ELL, x, y)).toBe(distance);
});

test('it reports the nearest point of the outline', () => {
  const nearest = { x: 0, y: 0 };
  distanceToPolygon(ELL, 6, 8, nearest);
  expect(nearest).toEqual({ x: 4, y: 8 });
});
