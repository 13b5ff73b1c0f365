import { expect, test } from 'vitest';
import { treeOf } from '../../../../src/game/missions/growth.ts';
import { MISSIONS } from '../../../../src/game/missions/list.ts';
import { TOYS } from '../../../../src/game/missions/tree.ts';
import { BIRDS } from '../../../../src/game/progress/birds.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { readSaveFile } from '../../../../src/game/save/save-file.ts';
import { perchesOf } from '../../../../src/render/tree/tree.ts';
import { fixture } from '../../../support/runs.ts';

const after = (count) =>
  treeOf({
    ...EMPTY_SAVE,
    missions: Object.fromEntries(MISSIONS.slice(0, count).map(({ id }) => [id, true])),
  });

test('a sapling grows with every three missions, and ends with every toy', () => {
  expect(after(0)).toEqual({ boughs: [2], fullness: 0, toys: [], birds: [0] });
  for (let done = 3; done <= MISSIONS.length; done += 3)
    expect(after(done).fullness).toBeGreaterThan(after(done - 3).fullness);
  expect(after(MISSIONS.length).toys).toEqual(Object.keys(TOYS));
});

test('every bird of an earlier release has a perch of its own, with no mission done', () => {
  const save = readSaveFile(fixture('save-v1.json'));
  const tree = treeOf({
    ...save,
    bests: { x: 40 },
    counts: { flaps: 99, grazes: 99, lands: 9, stagesSent: 1 },
  });
  expect(tree.birds.length).toBeGreaterThan(10);
  expect(new Set(perchesOf(tree).map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThanOrEqual(
    tree.birds.length,
  );
});

test('the grown tree has a perch of its own for every bird that there is', () => {
  const perches = new Set(perchesOf(after(MISSIONS.length)).map(({ x, y }) => `${x} ${y}`));
  expect(perches.size).toBeGreaterThanOrEqual(BIRDS.length);
});
