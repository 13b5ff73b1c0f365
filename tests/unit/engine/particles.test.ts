import { expect, test } from 'vitest';
import { Particles } from '../../../src/engine/particles.ts';
import { createRandom } from '../../../src/engine/random.ts';

const burst = (count) => ({ count, speed: [10, 10], life: [1, 1], kinds: [0], direction: [0, 0] });
const ORIGIN = { x: 0, y: 0 };

test('the pool has a cap, and reuses its arrays', () => {
  const particles = new Particles(50);
  const { x } = particles;
  particles.emit(burst(1e9), ORIGIN, createRandom(1));
  expect(particles.count).toBe(50);
  particles.update(1);
  expect(particles.count).toBe(0);
  particles.emit(burst(3), ORIGIN, createRandom(1));
  expect([particles.count, particles.age[0], particles.x === x]).toEqual([3, 0, true]);
});

test('gravity and drag do not depend on the frame rate', () => {
  for (const frames of [15, 72]) {
    const [falling, dragged] = [new Particles(1), new Particles(1)];
    for (const each of [falling, dragged]) each.emit(burst(1), ORIGIN, createRandom(1));
    for (let i = 0; i < frames; i++) {
      falling.update(0.5 / frames, 100);
      dragged.update(0.5 / frames, 0, 2);
    }
    expect([falling.vy[0], dragged.vx[0]]).toEqual([expect.closeTo(50), expect.closeTo(10 / Math.E)]);
  }
});

test('opacity fades to 0 and never below', () => {
  const particles = new Particles(1);
  particles.emit(burst(1), ORIGIN, createRandom(1));
  const opacities = [0, 0.75, 1, 1.2].map((age) => particles.age.fill(age) && particles.opacity(0));
  expect(opacities).toEqual([1, 0.5, 0, 0]);
});
