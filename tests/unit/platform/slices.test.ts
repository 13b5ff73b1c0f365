import { expect, test, vi } from 'vitest';
import { inSlices } from '../../../src/platform/slices.ts';

test('long work gives the page turns, and goes on in a hidden tab, whose timers hardly run', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  let slices = 0;
  function* work() {
    while (++slices < 5) yield;
    return 'done';
  }
  const result = inSlices(work(), 0);
  await Promise.resolve();
  expect(slices).toBe(1);
  expect(await result).toBe('done');
  vi.useRealTimers();
});
