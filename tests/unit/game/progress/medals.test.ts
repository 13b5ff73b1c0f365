import { expect, test } from 'vitest';
import { medalFor } from '../../../../src/game/progress/medals.ts';

test('medals come at 10, 20, 30 and 40', () => {
  expect([9, 10, 19, 20, 30, 40, 999].map(medalFor)).toEqual([
    undefined,
    'bronze',
    'bronze',
    'silver',
    'gold',
    'platinum',
    'platinum',
  ]);
});
