import { expect, test } from 'vitest';
import { cleanName } from '../../../../src/game/input/names.ts';

test.each([
  ['  Ana \n Lu ', 'Ana Lu'],
  ['<b>Zoë</b>', '<b>Zoë</b>'],
  ['a\u202eb\u0000\ud800', 'ab'],
  ['👩‍👩‍👧 李 مريم', '👩‍👩‍👧 李 مريم'],
  ['x'.repeat(99), 'x'.repeat(16)],
  ['👩‍👩‍👧'.repeat(16), '👩‍👩‍👧'.repeat(12)],
  [' ', ''],
])('%j', (typed, clean) => {
  expect(cleanName(typed)).toBe(clean);
});
