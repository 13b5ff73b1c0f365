import { expect, test } from 'vitest';
import { cleanName, fitName } from '../../../../src/game/input/names.ts';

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

test.each([
  ['abcdefghijklmnopq', '', 'abcdefghijklmnop', 16],
  ['abcX', 'defghijklmnop', 'abcdefghijklmnop', 3],
  ['Ana ', '', 'Ana ', 4],
  ['🐦'.repeat(17), '', '🐦'.repeat(16), 32],
])('typing %j before %j leaves %j, with the caret at %i', (before, after, text, kept) => {
  expect(fitName(before, after)).toEqual({ text, kept });
});
