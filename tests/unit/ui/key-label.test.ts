import { expect, test } from 'vitest';
import { wordsIn } from '../../../scripts/messages/load.ts';
import { keyLabel } from '../../../src/ui/key-label.ts';

const ENGLISH = wordsIn('en', ['en-GB']);

test.each([
  ['KeyQ', {}, {}, 'Q'],
  ['KeyQ', { KeyQ: 'a' }, {}, 'A'],
  ['KeyQ', { KeyQ: 'x' }, { KeyQ: 'й' }, 'Й'],
  ['Minus', {}, { Minus: 'ß' }, 'ß'],
  ['Digit1', { Digit1: '&' }, {}, '1'],
  ['Space', { Space: ' ' }, {}, 'Space'],
  ['ShiftLeft', { ShiftLeft: 'Shift' }, {}, 'Shift Left'],
])('%s, bound as %j on the layout %j, reads %s', (code, printed, layout, label) => {
  expect(keyLabel(ENGLISH, code, { printed }, layout)).toBe(label);
});
