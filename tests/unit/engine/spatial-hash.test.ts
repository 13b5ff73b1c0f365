import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bodies } from '../../../src/engine/bodies.ts';
import { SpatialHash } from '../../../src/engine/spatial-hash.ts';

const coordinate = fc.double({ min: -300, max: 300, noNaN: true });
const circles = fc.array(
  fc.record({
    x: coordinate,
    y: coordinate,
    radius: fc.oneof(fc.constant(9), fc.integer({ min: 1, max: 60 })),
  }),
  { maxLength: 150, size: 'max' },
);
const touch = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2;

function hashOf(all, largestRadius) {
  const bodies = new Bodies(150);
  for (const each of all) bodies.add(each);
  const hash = new SpatialHash(bodies);
  hash.build(largestRadius);
  return hash;
}

test.each([1, 0.15])('it finds exactly the pairs that all-pairs finds, once each (size %d)', (size) => {
  fc.assert(
    fc.property(circles, (drawn) => {
      const all = drawn.map((each) => ({ ...each, radius: each.radius * size }));
      const found = [];
      hashOf(all).forEachPair((a, b) => found.push(`${Math.min(a, b)} ${Math.max(a, b)}`));
      const expected = all.flatMap((a, i) =>
        all.flatMap((b, j) => (i < j && touch(a, b) ? `${i} ${j}` : [])),
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
    { numRuns: 300 },
  );
});

test('it finds exactly the neighbours of a circle', () => {
  fc.assert(
    fc.property(circles, coordinate, coordinate, (all, x, y) => {
      const found = [];
      hashOf(all, 70).forEachTouching(x, y, 70, (i) => found.push(i));
      expect(found.sort()).toEqual(
        all.flatMap((each, i) => (touch(each, { x, y, radius: 70 }) ? i : [])).sort(),
      );
    }),
  );
});
