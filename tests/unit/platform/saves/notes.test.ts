import { expect, test, vi } from 'vitest';
import { raiseToNotes } from '../../../../src/platform/saves/notes.ts';

test('a page counts on from the notes that earlier pages left, and skips a damaged one', () => {
  vi.stubGlobal('localStorage', {
    'flappy-flock 2 note 1': '{"counts":{"grazes":13,"friendsBeaten":1}}',
    'flappy-flock 2 note 2': '{"counts":{"grazes":"many"}}',
    'flappy-flock 2 note 3': '{"cou',
  });
  const counts = { grazes: 10, friendsBeaten: 2 };
  raiseToNotes(counts);
  expect(counts).toEqual({ grazes: 13, friendsBeaten: 2 });
});
