import { expect, test } from 'vitest';
import { attract } from '../../../src/engine/attractor.ts';
import { Bodies } from '../../../src/engine/bodies.ts';

function pullAt(x, strength) {
  const bodies = new Bodies(1);
  bodies.add({ x, y: 0 });
  attract(bodies, { x: 0, y: 0, strength, core: 5 }, 1);
  return bodies.vx[0];
}

test('it pulls or pushes', () => {
  expect([pullAt(1000, 50), pullAt(1000, -50)]).toEqual([expect.closeTo(-50), expect.closeTo(50)]);
});

test.each([0, 1e-12, 0.001, 1])('it stays gentle at distance %d', (x) => {
  expect(Math.abs(pullAt(x, 50))).toBeLessThan(10);
});
