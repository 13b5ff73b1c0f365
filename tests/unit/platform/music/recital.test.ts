import { expect, test } from 'vitest';
import { recite } from '../../../../scripts/support/music-mix.ts';
import { Recital } from '../../../../src/platform/music/recital.ts';

const downbeats = (notes) => notes.filter(({ part, from }) => part === 'bass' && from === 0);

test('the tree’s theme goes round at an even pace, and a sample ends', () => {
  const starts = downbeats(recite('tree', 70)).map((note) => note.starts);
  expect(starts).toHaveLength(34);
  for (const [bar, start] of starts.entries()) expect(start).toBeCloseTo(2.1 * bar, 6);
  expect(downbeats(recite('sample', 70))).toHaveLength(2);
});

test('after a long silence it goes on with one bar, and no backlog', () => {
  const recital = new Recital('tree');
  expect([0, 60, 60.1].map((now) => downbeats(recital.due(now)).map(({ starts }) => starts))).toEqual([
    [0],
    [0],
    [],
  ]);
});
