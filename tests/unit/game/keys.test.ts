import { expect, test } from 'vitest';
import { rebind } from '../../../src/game/keys.ts';
import { EMPTY_SAVE } from '../../../src/game/save/save.ts';

const { settings } = EMPTY_SAVE;

test('a key is replaced in its place, and party keys may be flap keys', () => {
  expect(rebind(settings, 'flapKeys', 2, 'KeyA')).toEqual({ flapKeys: ['Space', 'ArrowUp', 'KeyA'] });
});

test.each([
  ['flapKeys', 'KeyP', 'P is already a Pause key'],
  ['pauseKeys', 'KeyL', 'L is already a Party key'],
  ['flapKeys', 'KeyW', 'W is already a Flap key'],
  ['pauseKeys', 'Enter', 'Enter is needed'],
  ['partyKeys', 'ControlLeft', 'Control Left is needed'],
])('%s cannot take %s', (action, code, message) => {
  expect(() => rebind(settings, action, 0, code)).toThrow(message);
});
