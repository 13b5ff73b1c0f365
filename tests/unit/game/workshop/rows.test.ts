import { expect, test } from 'vitest';
import { drillStage } from '../../../../src/game/migration/edition-1/drills.ts';
import { STRETCHES_1 } from '../../../../src/game/migration/edition-1/index.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { withGate } from '../../../../src/game/workshop/adding.ts';
import { adjusted, removed } from '../../../../src/game/workshop/edits.ts';
import { withForm } from '../../../../src/game/workshop/form-runs.ts';
import {
  duplicated,
  GIANTS,
  inserted,
  withGiant,
  withoutGates,
  withStretch,
} from '../../../../src/game/workshop/rows.ts';
import { isPassable } from '../../../support/stages.ts';

const stage = parseStage('town\n200 120\n220 140 seed x=-78 y=200\n280 160 tide gates=2 height=50\n250 150');
const rows = (edited) => writeStage(edited).split('\n').slice(1);
const [first, second, third, fourth] = rows(stage);
const giantIn = ({ pieces }) => ({ row: 'pieces', index: pieces.findIndex((piece) => piece.strength) });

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
  expect([added.gates.length, isPassable(added)]).toEqual([16, true]);
  expect(rows(removed(added, giantIn(added)))).toEqual(rows(stage));
});

test('a drill’s sky grows and shrinks with its attacks, and nothing is added inside it', () => {
  const added = inserted(stage, 0, drillStage(GIANTS.indexOf('worm'), 1)).stage;
  const longer = adjusted(added, giantIn(added), { attacks: 3 });
  expect([longer.gates.length, rows(longer).slice(-3)]).toEqual([22, [second, third, fourth]]);
  expect(rows(adjusted(longer, giantIn(longer), { attacks: 1 }))).toEqual(rows(added));
  expect(withGate(added, 3).first).toBe(11);
});

test('a giant whose sky holds the maker’s own piece leaves that sky behind', () => {
  const added = withGiant(stage, 0, 'crane').stage;
  const seeded = { ...added, pieces: [...added.pieces, { kind: 'seed', gate: 4, x: 0, y: 200 }] };
  expect(removed(seeded, giantIn(seeded))).toMatchObject({ gates: { length: 16 }, pieces: { length: 3 } });
});

test('a stretch gets a gate of sky before it only where the stage is far from its height', () => {
  const { stage: stretch } = STRETCHES_1[0];
  const added = [1, 3].map((gate) => withStretch(stage, gate, stretch).stage);
  expect(added.map(({ gates }) => gates.length - stretch.gates.length)).toEqual([4, 5]);
  expect([rows(added[1])[4], rows(added[1]).slice(5)]).toEqual(['220 sky', rows(stretch)]);
});

const cave = parseStage('town 200 sky 210 sky bat gates=3 220 200 230 200 240 200 250 sky');
/** Each form, by the heights of the gates at which it begins and ends. */
const formsIn = ({ gates, pieces }) =>
  pieces.flatMap(({ kind, gate, gates: length }) =>
    length ? `${kind} ${gates[gate].y}–${gates[gate + length]?.y}` : [],
  );

test('a form ends at the same gate when gates in it are added, copied or removed', () => {
  const edits = [
    ...[0, 1, 3, 4].map((after) => withGate(cave, after, 'tunnel').stage),
    duplicated(cave, 2, 3).stage,
    withoutGates(cave, 2, 3),
    withoutGates(cave, 5, 5),
  ];
  expect(edits.map(formsIn)).toEqual(edits.map(() => ['bat 210–240']));
  expect(formsIn(withoutGates(cave, 3, 4))).toEqual(['bat 210–220']);
});

test('a form or a giant that is added inside a form goes after it', () => {
  const added = [withForm(cave, 2, 'diver'), withGiant(cave, 2, 'crane')];
  expect(added.map(({ first, stage }) => [first, formsIn(stage)[0]])).toEqual(
    added.map(() => [5, 'bat 210–240']),
  );
  const cut = withForm(parseStage('town 210 sky bat gates=9 220 200'), 0, 'rocket').stage;
  expect(formsIn(cut)).toEqual(['bat 210–220', 'rocket 260–220']);
});
