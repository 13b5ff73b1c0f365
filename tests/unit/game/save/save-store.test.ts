import { expect, test } from 'vitest';
import { addToCount, chooseSettings, EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { SaveStore } from '../../../../src/game/save/save-store.ts';
import { storeOf } from '../../../support/runs.ts';

test('a change shows at once, and waits to be written', () => {
  const store = new SaveStore();
  const heard = [];
  store.watch((isFromStorage) => heard.push(isFromStorage));
  store.change(chooseSettings({ speed: 70 }, 1));
  expect([store.settings.speed, store.unwritten.length, store.isKnown, heard]).toEqual([
    70,
    1,
    false,
    [false],
  ]);
});

test('a save that arrives late goes under the changes made meanwhile, and corrects their bookmarks', () => {
  const store = new SaveStore();
  const before = store.bookmark();
  store.change(addToCount('grazes', 2));
  expect(before().counts).toEqual({});
  store.rebase({ ...EMPTY_SAVE, counts: { grazes: 30 } });
  expect([before().counts.grazes, store.save.counts.grazes, store.isKnown]).toEqual([30, 32, true]);
});

test('it knows which records are unwritten, until all are written', () => {
  const store = storeOf({ ...EMPTY_SAVE, bests: { x: 1 }, counts: { grazes: 30 } });
  store.change(addToCount('grazes', 2), addToCount('grazes', 1));
  store.markWritten(1);
  expect(store.unwrittenRecords).toEqual({ ...EMPTY_SAVE, counts: { grazes: 33 } });
  store.markWritten(1);
  expect(store.unwrittenRecords).toEqual(EMPTY_SAVE);
});
