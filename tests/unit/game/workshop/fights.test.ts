import { expect, test } from 'vitest';
import { numbersIn } from '../../../../src/game/stages/giants/plans.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { adjusted, fieldsAt, moved, removed } from '../../../../src/game/workshop/edits.ts';
import { withAttackToggled } from '../../../../src/game/workshop/fights.ts';
import { withGiant } from '../../../../src/game/workshop/rows.ts';

const plain = parseStage('town\n200 120\n220 140 seed x=-78 y=200');
const stage = withGiant(plain, 0, 'crane').stage;
const spot = { row: 'pieces', index: 0 };
const toggled = (...numbers) => numbers.reduce((each, number) => withAttackToggled(each, 0, number), stage);
const kindsAt = ({ pieces }) => pieces.map(({ kind, gate }) => `${kind} ${gate}`).sort();

test('an attack brings its gates, its form and its weak spot, and what follows the fight moves on', () => {
  const longer = toggled(4);
  expect([numbersIn(longer.pieces[0]), longer.gates.length - stage.gates.length]).toEqual([[1, 4], 6]);
  expect(kindsAt(longer).filter((each) => !each.startsWith('crates'))).toEqual([
    'fight 1',
    'rocket 9',
    'seed 19',
    'weakspot 14',
    'weakspot 8',
  ]);
});

test('taking an attack out undoes it, and the last one stays', () => {
  expect(writeStage(toggled(4, 4))).toBe(writeStage(stage));
  expect(toggled(1)).toBe(stage);
});

test('a fight is removed with all that it brought', () => {
  expect(writeStage(removed(toggled(4, 2), spot))).toBe(writeStage(plain));
});

test('only its strength is a number to set, and it cannot be dragged out of its sky', () => {
  expect(fieldsAt(stage, spot).map(([name]) => name)).toEqual(['strength']);
  expect(adjusted(stage, spot, { strength: 9, first: 9 }).pieces[0]).toEqual({
    ...stage.pieces[0],
    strength: 3,
  });
  expect(moved(stage, spot, { x: 2000, y: 200 })).toBe(stage);
});
