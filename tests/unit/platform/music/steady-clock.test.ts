import { expect, test } from 'vitest';
import { SteadyClock } from '../../../../src/platform/music/steady-clock.ts';

/** How far ahead of the page's clock the steadied one is, on each frame of ten seconds. */
function leads(audioAt) {
  const clock = new SteadyClock();
  return Array.from(
    { length: 600 },
    (_, frame) => clock.read(audioAt(frame / 60), 100 + frame / 60) - frame / 60,
  );
}

test.each([0.009, 0.021, 0.081])(
  'a clock that moves in steps of %s s is steady to 5 ms after half a second',
  (step) => {
    const settled = leads((time) => step * Math.floor(time / step)).slice(30);
    expect(Math.max(...settled) - Math.min(...settled)).toBeLessThan(0.005);
  },
);

test('it follows a jump at once, and a drift closely', () => {
  expect(leads((time) => time + (time < 5 ? 0 : -0.18))[300]).toBeCloseTo(-0.18, 5);
  expect(leads((time) => time * 1.001).at(-1)).toBeCloseTo(0.01, 2);
});
