import { expect, test } from 'vitest';
import { Bodies } from '../../../src/engine/bodies.ts';
import { connect, pullSprings } from '../../../src/engine/springs.ts';

function chain(length, more = {}) {
  const bodies = new Bodies(length);
  for (let i = 0; i < length; i++) bodies.add({ x: i * 10, y: 0, ...more });
  return { bodies, springs: Array.from({ length: length - 1 }, (_, i) => connect(bodies, i, i + 1)) };
}

test('damping leaves the motion of the whole alone', () => {
  const { bodies, springs } = chain(2, { vx: 30, vy: 40 });
  pullSprings(bodies, springs, { stiffness: 100, damping: 50 }, 0.1);
  expect([...bodies.vx, ...bodies.vy]).toEqual([30, 30, 40, 40]);
});

test.each([1e2, 1e5, 1e12])('a stretched chain of stiffness %d settles at its length', (stiffness) => {
  const { bodies, springs } = chain(5);
  bodies.x[4] += 8;
  for (let i = 0; i < 3000; i++) {
    pullSprings(bodies, springs, { stiffness, damping: 2 }, 1 / 60);
    bodies.move(1 / 60);
  }
  expect(bodies.x[4] - bodies.x[0]).toBeCloseTo(40);
});
