import { expect, test } from 'vitest';
import { FixedStep } from '../../../src/engine/fixed-step.ts';

test.each([30, 60, 120, 144])('ten seconds are 1200 ticks at %i Hz', (hertz) => {
  const steps = new FixedStep(120, 7);
  let ticks = 0;
  let time = 7;
  for (let frame = 0; frame < 10 * hertz; frame++) {
    time += 1 / hertz;
    steps.advanceTo(time, () => ticks++);
  }
  expect(ticks).toBe(1200);
});

test('an event acts on its own tick, or on the next if that has run', () => {
  const steps = new FixedStep(120, 0);
  expect(steps.tickFor(0.55)).toBe(66);
  steps.advanceTo(1 + 1 / 240, () => {});
  expect(steps.tickFor(0.55)).toBe(120);
  expect(steps.blend).toBeCloseTo(0.5);
});
