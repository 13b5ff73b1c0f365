import { expect, test } from 'vitest';
import { Timers } from '../../../src/engine/timers.ts';

test('timers fire in order, and repeats neither drift nor skip', () => {
  const timers = new Timers();
  const fired = [];
  timers.after(0.6, () => fired.push('late'));
  timers.every(0.25, () => fired.push('beat'));
  timers.after(0.1, () => fired.push('early'));
  timers.advance(1);
  expect(fired).toEqual(['early', 'beat', 'beat', 'late', 'beat', 'beat']);
  for (let i = 0; i < 1000; i++) timers.advance(0.1001);
  expect(fired).toHaveLength(406);
});

test('an action may add, cancel and clear timers', () => {
  const timers = new Timers();
  const fired = [];
  const cancel = timers.after(2, () => fired.push('cancelled'));
  timers.after(4, () => fired.push('cleared'));
  timers.after(1, () => {
    cancel();
    timers.after(2, () => fired.push('added') && timers.clear());
  });
  timers.advance(10);
  expect([fired, timers.busy]).toEqual([['added'], false]);
});

test('a period of 0 is refused rather than run for ever', () => {
  expect(() => new Timers().every(0, () => {})).toThrow(RangeError);
});
