import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Bodies } from '../../../src/engine/bodies.ts';
import { bounceOffWalls, Collisions } from '../../../src/engine/collisions.ts';
import { createRandom } from '../../../src/engine/random.ts';

const within = (min, max) => fc.double({ min, max, noNaN: true });
const crowd = fc.array(
  fc.record({
    x: within(0, 60),
    y: within(0, 60),
    vx: within(-99, 99),
    vy: within(-99, 99),
    radius: within(2, 15),
    mass: within(0.1, 50),
  }),
  { minLength: 2, maxLength: 20 },
);
const BOX = { left: 0, top: 0, right: 100, bottom: 100 };

function poolOf(all) {
  const bodies = new Bodies(1000);
  for (const each of all) bodies.add(each);
  return bodies;
}

function totals({ vx, vy, inverseMass, count }) {
  const sum = (term) =>
    Array.from({ length: count }, (_, i) => term(i) / inverseMass[i]).reduce((a, b) => a + b);
  return {
    momentum: [sum((i) => vx[i]), sum((i) => vy[i])],
    energy: sum((i) => (vx[i] ** 2 + vy[i] ** 2) / 2),
  };
}

function collide(all, restitution) {
  const bodies = poolOf(all);
  const before = totals(bodies);
  new Collisions(bodies).bounceOffEachOther(restitution);
  return { bodies, before, after: totals(bodies) };
}

test('momentum is kept, and energy is never gained', () => {
  fc.assert(
    fc.property(crowd, within(0, 1), (all, restitution) => {
      const { before, after } = collide(all, restitution);
      expect(after.momentum).toEqual(before.momentum.map((value) => expect.closeTo(value, 6)));
      expect(after.energy).toBeLessThanOrEqual(before.energy + 1e-6);
    }),
  );
});

test('energy is kept at restitution 1', () => {
  fc.assert(
    fc.property(crowd, (all) => {
      const { before, after } = collide(all, 1);
      expect(after.energy).toBeCloseTo(before.energy, 5);
    }),
  );
});

test('mass counts: a light ball rebounds from a heavy one', () => {
  const { bodies } = collide(
    [
      { x: 0, y: 0, vx: 4 },
      { x: 1.9, y: 0, mass: 3 },
    ],
    1,
  );
  expect([bodies.vx[0], bodies.vx[1]]).toEqual([-2, 2]);
});

test('a pair that is already parting is not pulled back together', () => {
  const { bodies } = collide(
    [
      { x: 0, y: 0, vx: -4 },
      { x: 1, y: 0, vx: 4 },
    ],
    1,
  );
  expect([bodies.vx[0], bodies.vx[1]]).toEqual([-4, 4]);
});

test('equal centres are parted, without NaN', () => {
  const { bodies } = collide(
    [
      { x: 5, y: 5 },
      { x: 5, y: 5 },
    ],
    1,
  );
  expect(Math.hypot(bodies.x[0] - bodies.x[1], bodies.y[0] - bodies.y[1])).toBeCloseTo(2);
});

test('a wall turns a ball round once, however deep it went', () => {
  const bodies = poolOf([{ x: 500, y: -9, vx: 10, vy: 3, radius: 5 }]);
  bounceOffWalls(bodies, BOX, 0.5);
  bounceOffWalls(bodies, BOX, 0.5);
  expect([bodies.x[0], bodies.y[0], bodies.vx[0], bodies.vy[0]]).toEqual([95, 5, -5, 3]);
});

test('spawning never overlaps, and gives up when there is no room', () => {
  const bodies = poolOf([]);
  const collisions = new Collisions(bodies);
  const placed = collisions.scatter(1000, BOX, 10, () => ({ radius: 10 }), createRandom(1));
  expect(placed).toBeGreaterThan(10);
  expect(placed).toBeLessThan(26);
  const overlap = vi.fn();
  collisions.hash.build();
  collisions.hash.forEachPair(overlap);
  expect(overlap).not.toHaveBeenCalled();
});
