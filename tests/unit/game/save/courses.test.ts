import { expect, test } from 'vitest';
import { classic } from '../../../../src/game/modes/classic.ts';
import { bestOf, recordsOf, speedFlown } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';

const courses = {
  'classic@70:a': { score: 7 },
  'classic@90:a': { score: 9 },
  'classic@90:b': { score: 4 },
  'journey@90:c': { score: 20, crashes: 0 },
};
const save = { ...EMPTY_SAVE, courses };

test('the best on fixed courses leaves stages out, and can be asked for one mode and speed', () => {
  expect([bestOf(Object.values(courses)), recordsOf(save, classic, 90)]).toEqual([
    9,
    [{ score: 9 }, { score: 4 }],
  ]);
});

test('a record is shown at the player’s speed if they flew it so, and else at their fastest', () => {
  const shownAt = (name, speed) => speedFlown(save, { mode: classic, name }, speed);
  expect([shownAt('a', 70), shownAt('a', 100), shownAt('new', 80)]).toEqual([70, 90, 80]);
});
