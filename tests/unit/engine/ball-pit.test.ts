import { expect, test } from 'vitest';
import { BallPit } from '../../../src/engine/ball-pit.ts';
import { createRandom } from '../../../src/engine/random.ts';

test.each([
  [10, 2000, 1],
  [3000, 2000, 0],
  [3000, 0, 1],
])('no ball of %i escapes at gravity %i, restitution %i', (count, gravity, restitution) => {
  const pit = new BallPit(count, { left: 0, top: 0, right: 360, bottom: 400 }, createRandom(3));
  pit.fill(count);
  expect(pit.balls.count).toBe(count);
  pit.balls.vx.fill(2500, 0, 5);
  for (let i = 0; i < 300; i++) pit.step(1 / 15, gravity, restitution);
  const { x, y, radius } = pit.balls;
  expect(
    x.every(
      (_, i) => x[i] >= radius[i] && x[i] <= 360 - radius[i] && y[i] >= radius[i] && y[i] <= 400 - radius[i],
    ),
  ).toBe(true);
});

test('7,000 balls under the strongest gravity lie in a heap, not a strip', () => {
  const pit = new BallPit(7000, { left: 0, top: 0, right: 360, bottom: 560 }, createRandom(3));
  pit.fill(7000);
  for (let step = 0; step < 900; step++) pit.step(1 / 180, 2000, 0.5);
  // They cover 30% of the box, so half of them cannot fit in its lowest 13%.
  expect(pit.balls.y.slice().sort()[3500]).toBeLessThan(0.87 * 560);
});
