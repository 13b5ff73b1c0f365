import { expect, test } from 'vitest';
import { Clock } from '../../../src/engine/clock.ts';

const slowTo = (scale, seconds) => ({ scale, seconds, easeIn: 0.1, easeOut: 0.1 });
const rateAfter = (clock, seconds) => {
  clock.advance(seconds);
  return clock.rate;
};

test('slow motion eases in, holds, and eases out, in real time', () => {
  const clock = new Clock();
  clock.slowDown(slowTo(0.2, 1));
  const rates = [0, 0.05, 0.45, 0.45, 0.06].map((seconds) => rateAfter(clock, seconds).toFixed(2));
  expect(rates).toEqual(['1.00', '0.60', '0.20', '0.60', '1.00']);
});

test('overlapping slow motions and a pause leave the scale as it was set', () => {
  const clock = new Clock();
  clock.scale = 0.5;
  clock.slowDown(slowTo(0.5, 2));
  clock.slowDown(slowTo(0.2, 1));
  expect(rateAfter(clock, 0.5)).toBeCloseTo(0.1);
  clock.paused = true;
  expect(clock.advance(100)).toBe(0);
  clock.paused = false;
  expect(clock.rate).toBeCloseTo(0.1);
  expect(rateAfter(clock, 1)).toBeCloseTo(0.25);
  expect(rateAfter(clock, 1)).toBe(0.5);
});

test.each([30, 60, 144])(
  'a hold loses the same time at %i frames a second, and a press is timed across it',
  (hertz) => {
    const clock = new Clock();
    clock.scale = 0.5;
    clock.hold(0.1);
    expect([clock.timeIn(0.1), clock.timeIn(0.4)]).toEqual([0, expect.closeTo(0.1)]);
    const passed = Array.from({ length: hertz }, () => clock.advance(1 / hertz));
    expect([passed[0], clock.time]).toEqual([0, expect.closeTo(0.4, 9)]);
  },
);
