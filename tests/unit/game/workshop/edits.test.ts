import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { withGate, withPiece } from '../../../../src/game/workshop/adding.ts';
import { EditorState } from '../../../../src/game/workshop/editor-state.ts';
import { moved, removed, resized, withinRanges } from '../../../../src/game/workshop/edits.ts';
import { gripAt, handleOf, spotsOf } from '../../../../src/game/workshop/handles.ts';
import { PLAIN_KINDS } from '../../../../src/game/workshop/presets.ts';
import { anyStage } from '../../../support/any-stage.ts';

const stage = parseStage('town\n200 120\n220 140 seed x=-78 y=200\n240 160 spring pull=50 lead=200');
const gate = (index) => ({ row: 'gates', index });
const piece = (index) => ({ row: 'pieces', index });
const rows = (edited) => writeStage(edited).split('\n').slice(1);

test('pieces stay with their gates as gates come and go', () => {
  const [first, second, third] = rows(stage);
  expect(rows(withGate(stage, 1).stage)).toEqual([first, second, '220 140', third]);
  expect(rows(removed(stage, gate(1)))).toEqual([first, third]);
});

test('a piece that is dragged joins the nearest gate, and stays in range', () => {
  const { pieces } = moved(stage, piece(0), { x: gateDistance(2) + 30.4, y: 999 });
  expect(pieces[0]).toEqual({ kind: 'seed', gate: 2, x: 30, y: 390 });
});

test('dragging one lip leaves the other where it was', () => {
  expect(resized(stage, gate(0), -1, 100).gates[0]).toEqual({ y: 180, opening: 160 });
  expect(resized(stage, gate(0), 1, 0).gates[0]).toEqual({ y: 180, opening: 80 });
});

test('a finger takes a piece, else a lip, else a gate, else nothing', () => {
  const at = (x, y) => gripAt(stage, { x: gateDistance(1) + x, y }, 24);
  expect(at(-70, 210).spot).toEqual(piece(0));
  expect(at(0, 140)).toMatchObject({ spot: gate(1), side: -1 });
  expect(at(0, 40)).toEqual({ spot: gate(1), at: { x: gateDistance(1), y: 220 } });
  expect(at(-70, 60)).toBeUndefined();
});

test.each(PLAIN_KINDS)('a %s can be added beside the highest and the lowest gap', (part) => {
  for (const y of [90, 340]) {
    const editor = new EditorState('', parseStage(`town\n${y} 80`));
    expect(editor.apply(withPiece(editor.stage, 0, part))).toBeUndefined();
  }
});

test('every piece of any stage is found at its handle, or one that lies on it is', () => {
  fc.assert(
    fc.property(anyStage, (each) => {
      for (const spot of spotsOf(each).filter(({ row }) => row === 'pieces'))
        expect(gripAt(each, handleOf(each, spot), 0).at).toEqual(handleOf(each, spot));
    }),
    { numRuns: 10 },
  );
});

test('a whole drag is one step to undo, and a new step forgets what was undone', () => {
  const editor = new EditorState('', stage);
  for (const y of [210, 220, 230]) editor.apply(moved(stage, gate(0), { x: 0, y }));
  expect([editor.settle(), editor.settle()]).toEqual([true, false]);
  editor.undo();
  expect([editor.stage, editor.canUndo]).toEqual([stage, false]);
  editor.redo();
  expect(editor.stage.gates[0].y).toBe(230);
  editor.undo();
  editor.apply(removed(stage, piece(0)));
  editor.settle();
  expect(editor.canRedo).toBe(false);
});

test('a change past a limit is refused and leaves the stage alone', () => {
  const editor = new EditorState('', stage);
  expect(editor.apply({ ...stage, pieces: [...stage.pieces, stage.pieces[1]] }).reason).toBe('crowded-gate');
  expect(editor.stage).toBe(stage);
});

test('a Daily with a number out of range can be remixed', () => {
  const twisted = createCourse(daily20, '2030-08-06').stage;
  const refusals = [twisted, withinRanges(twisted)].map(
    (each) => new EditorState('', stage).apply(each)?.reason,
  );
  expect(refusals).toEqual(['stage-out-of-range', undefined]);
});

test('a ball is taken anywhere under the top of its bounce', () => {
  const beach = parseStage('coast\n200 120 ball x=-78 y=200 drift=0 lead=99');
  const spotAt = (y) => gripAt(beach, { x: gateDistance(0) - 78, y }, 24)?.spot;
  expect([spotAt(388), spotAt(100)]).toEqual([piece(0), undefined]);
});
