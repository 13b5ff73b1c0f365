import { expect, test } from 'vitest';
import { obstacleTo, rebind } from '../../../../src/game/input/keys.ts';
import { DEFAULT_SETTINGS } from '../../../../src/game/save/save.ts';

const { keys } = DEFAULT_SETTINGS;

test('a key is replaced in its place, with what is printed on it', () => {
  expect(rebind(keys, 'flap', 2, 'KeyQ', 'a')).toEqual({
    ...keys,
    flap: ['Space', 'ArrowUp', 'KeyQ'],
    printed: { KeyQ: 'a' },
  });
});

test.each([
  ['flap', 'KeyA', undefined],
  ['flap', 'Space', undefined],
  ['flap', 'KeyP', 'pause'],
  ['pause', 'KeyL', 'party'],
  ['flap', 'KeyW', 'flap'],
  ['pause', 'Enter', 'reserved'],
  ['pause', 'ArrowDown', 'reserved'],
  ['pause', 'ShiftLeft', 'reserved'],
  ['party', 'ControlLeft', 'reserved'],
])('what stops %s from taking %s is %s', (action, code, obstacle) => {
  expect(obstacleTo(keys, action, 0, code)).toBe(obstacle);
});
