import { expect, test } from 'vitest';
import { createRandom, hashText, randomAt } from '../../../src/engine/random.ts';

test('a sequence can be entered at any index', () => {
  const random = createRandom(5);
  expect([random(), random(), random()]).toEqual([0, 1, 2].map((index) => randomAt(5, index)));
});

test('the text hash is FNV-1a', () => {
  expect(hashText('foobar')).toBe(0xbf9cf968);
});
