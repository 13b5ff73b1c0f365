import { expect, test } from 'vitest';
import { LIBRARIES } from '../../../../src/game/migration/library.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { withGate } from '../../../../src/game/workshop/adding.ts';
import { adjusted, removed } from '../../../../src/game/workshop/edits.ts';
import {
  duplicated,
  GIANTS,
  withGiant,
  withoutGates,
  withStretch,
} from '../../../../src/game/workshop/rows.ts';
import { isPassable } from '../../../support/stages.ts';

const stage = parseStage('town\n200 120\n220 140 seed x=-78 y=200\n280 160 tide gates=2 height=50\n250 150');
const rows = (edited) => writeStage(edited).split('\n').slice(1);
const [first, second, third, fourth] = rows(stage);
const giantIn = ({ pieces }) => ({ row: 'pieces', index: pieces.findIndex((piece) => piece.attacks) });

test('a gate or a run of gates is duplicated with its pieces, right after itself', () => {
  expect(rows(duplicated(stage, 1, 1).stage)).toEqual([first, second, second, third, fourth]);
  expect(rows(duplicated(stage, 1, 3).stage)).toEqual([first, second, third, fourth, second, third, fourth]);
  expect(rows(withoutGates(stage, 1, 2))).toEqual([first, fourth]);
});

test('a copied gate is under the same tide as its original, and so is every gate after it', () => {
  const tide = (gates) => third.replace('gates=2', `gates=${gates}`);
  const copied = (from, to) => rows(duplicated(stage, from, to).stage);
  expect(copied(2, 2)).toEqual([first, second, tide(3), '280 160', fourth]);
  expect(copied(3, 3)).toEqual([first, second, tide(3), fourth, fourth]);
  expect(copied(1, 2)).toEqual([first, second, tide(1), second, third, fourth]);
});

test('a range that touches a giant copies the whole of it, with its sky', () => {
  const one = withGiant(stage, 0, 'worm');
  const two = withGiant(one.stage, one.last, 'worm').stage;
  for (const gate of [one.first, one.first + 4])
    expect(rows(duplicated(one.stage, gate, gate).stage)).toEqual(rows(two));
});

test.each(GIANTS)('the %s brings a sky that can be flown, and takes it away again', (giant) => {
  const added = withGiant(stage, 0, giant).stage;
  expect([added.gates.length, isPassable(added)]).toEqual([14, true]);
  expect(rows(removed(added, giantIn(added)))).toEqual(rows(stage));
});

test('a giant’s sky grows and shrinks with its attacks, and nothing is added inside it', () => {
  const added = withGiant(stage, 0, 'worm').stage;
  const longer = adjusted(added, giantIn(added), { attacks: 3 });
  expect([longer.gates.length, rows(longer).slice(-3)]).toEqual([22, [second, third, fourth]]);
  expect(rows(adjusted(longer, giantIn(longer), { attacks: 1 }))).toEqual(rows(added));
  expect(withGate(added, 3).first).toBe(11);
});

test('a giant whose sky holds the maker’s own piece leaves that sky behind', () => {
  const added = withGiant(stage, 0, 'crane').stage;
  const seeded = { ...added, pieces: [...added.pieces, { kind: 'seed', gate: 4, x: 0, y: 200 }] };
  expect(removed(seeded, giantIn(seeded))).toMatchObject({ gates: { length: 14 }, pieces: { length: 3 } });
});

test('a stretch gets a gate of sky before it only where the stage is far from its height', () => {
  const { stage: stretch } = LIBRARIES[0].stretches[0];
  const added = [1, 3].map((gate) => withStretch(stage, gate, stretch).stage);
  expect(added.map(({ gates }) => gates.length - stretch.gates.length)).toEqual([4, 5]);
  expect([rows(added[1])[4], rows(added[1]).slice(5)]).toEqual(['220 sky', rows(stretch)]);
});
