import { expect, test } from 'vitest';
import { SKY_LAYERS } from '../../../src/render/landscape.ts';

test('there are at least three sky layers, slower the farther they are, and all slower than the land', () => {
  const paces = SKY_LAYERS.map(([, , pace]) => pace);
  expect(paces.length).toBeGreaterThanOrEqual(3);
  expect([...paces, 1]).toEqual([...new Set([...paces, 1])].sort((a, b) => a - b));
});
