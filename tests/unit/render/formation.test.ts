import { expect, test } from 'vitest';
import { placeInV } from '../../../src/render/formation.ts';

test('birds take the two arms by turns, and then begin a shorter V inside', () => {
  const places = Array.from({ length: 10 }, (_, index) => Object.values(placeInV(index, 3)).join());
  expect(places).toEqual([
    '0,-1,0',
    '0,1,0',
    '1,-1,0',
    '1,1,0',
    '2,-1,0',
    '2,1,0',
    '0,-1,1',
    '0,1,1',
    '0,-1,2',
    '0,1,2',
  ]);
});
