import { expect, test } from 'vitest';
import { addToCount, chooseSettings, EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { SaveStore } from '../../../../src/game/save/save-store.ts';

test('a change shows at once, and waits to be written', () => {
  const store = new SaveStore();
  const heard = [];
  store.watch((isNews) => heard.push(isNews));
  store.change(chooseSettings({ speed: 70 }, 1), undefined);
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
