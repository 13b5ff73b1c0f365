import { expect, test } from 'vitest';
import { gapY } from '../../../../src/game/rules/course.ts';
import { courseNamed } from '../../../support/runs.ts';

test('lower pipes top out uniformly in 180…359', () => {
  const counts = new Map();
  for (let gate = 0; gate < 180_000; gate++) {
    const top = gapY(courseNamed('even'), gate, 0) + 48;
    counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  expect([Math.min(...counts.keys()), Math.max(...counts.keys()), counts.size]).toEqual([180, 359, 180]);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test('both spellings of an accent name one course', () => {
  expect(courseNamed('cafe\u0301').seed).toBe(courseNamed('caf\u00e9').seed);
  expect(courseNamed('cafe').seed).not.toBe(courseNamed('caf\u00e9').seed);
});
