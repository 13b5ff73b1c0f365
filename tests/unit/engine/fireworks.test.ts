import { expect, test } from 'vitest';
import { Fireworks } from '../../../src/engine/fireworks.ts';
import { createRandom } from '../../../src/engine/random.ts';

test('a rocket bursts once, where it was sent, and the show ends by itself', () => {
  const show = new Fireworks(500, { sparks: 80, speed: 100, kinds: [1] }, createRandom(1));
  show.launch({ x: 0, y: 400 }, { x: 100, y: 50 });
  show.update(0.55, 0, 0);
  expect([show.count, show.sparks.x[0], show.sparks.y[0]]).toEqual([
    80,
    expect.closeTo(100),
    expect.closeTo(50),
  ]);
  show.update(2, 0, 0);
  expect(show.count).toBe(0);
});
