import { expect, test } from 'vitest';
import { completed } from '../../../../src/engine/slices.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { SHAPES } from '../../../../src/game/stages/gate.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { withGate, withLand, withPiece } from '../../../../src/game/workshop/adding.ts';
import { adjusted } from '../../../../src/game/workshop/edits.ts';
import { FORM_KINDS, withForm } from '../../../../src/game/workshop/form-runs.ts';
import { PLAIN_KINDS, presetAt, presetsFor } from '../../../../src/game/workshop/presets.ts';
import { SHOWCASE } from '../../../../src/game/workshop/showcase.ts';
import { Survey } from '../../../../src/game/workshop/survey.ts';
import { isPassable } from '../../../support/stages.ts';

const rowOf = (...heights) => parseStage(`town\n${heights.map((y) => `${y} 130`).join('\n')}`);
const ROWS = [
  rowOf(220, 220, 220, 220),
  rowOf(200, 160, 100, 110),
  rowOf(260, 270, 335, 290),
  rowOf(260, 280, 210, 150),
];

test.each(PLAIN_KINDS)('a new %s leaves a way through, high, low or on a slope', (kind) => {
  expect(ROWS.map((row) => isPassable(withPiece(row, 2, kind)))).toEqual(ROWS.map(() => true));
});

test.each(['ball', 'wasps', 'sparks', 'tide'])(
  'a new %s would end a bird 60 px off the straight way',
  (kind) => {
    const { stage } = stageCourse(withPiece(ROWS[0], 2, kind));
    const ticks = Array.from({ length: 300 }, (_, step) => gateDistance(1) + step);
    const isHit = (y) => ticks.some((tick) => stage.hazardTouching({ tick, distance: tick, y }));
    expect([isHit(160) || isHit(280), isHit(220)]).toEqual([true, false]);
  },
);

test('a piece that would block the way, or has no room, goes to the next gate', () => {
  const twoSprings = withPiece(withPiece(ROWS[0], 1, 'spring'), 1, 'spring');
  expect([withPiece(ROWS[2], 2, 'tide'), twoSprings].map(({ pieces }) => pieces.at(-1).gate)).toEqual([3, 2]);
});

test.each(PLAIN_KINDS)(
  'every preset of a %s can be flown on the level, and is known again by its name',
  (kind) => {
    const [stage, spot] = [withPiece(ROWS[0], 2, kind), { row: 'pieces', index: 0 }];
    for (const [name, values] of presetsFor(stage, stage.pieces[0])) {
      const set = adjusted(stage, spot, values);
      expect([presetAt(set, spot), isPassable(set)]).toEqual([name, true]);
    }
  },
);

test.each(SHAPES)('a new %s leaves a way through', (shape) => {
  expect(ROWS.map((row) => isPassable(withGate(row, 2, shape).stage))).toEqual(ROWS.map(() => true));
});

test.each(FORM_KINDS)('a new %s brings gates that the verdict calls gentle, and takes any piece', (kind) => {
  const { stage, first } = withForm(ROWS[0], 1, kind);
  const survey = new Survey(stageCourse(stage));
  completed(survey.work);
  expect([survey.snag, survey.rating, stage.pieces[0]]).toMatchObject([
    undefined,
    'gentle',
    { kind, gate: first },
  ]);
  const blocking = PLAIN_KINDS.filter((piece) => !isPassable(withPiece(stage, first + 3, piece)));
  expect(blocking).toEqual([]);
  expect(withPiece(stage, first, 'crates').pieces.at(-1).gate).toBe(first + 2);
});

test('the verdict finds no way past a cave’s jaws', () => {
  const jaws = 'spikes x=0 height=60 count=3  spikes x=0 height=-60 count=3';
  const survey = new Survey(
    stageCourse(parseStage(`town 230 sky bat gates=3 230 200 230 120 ${jaws} 230 200`)),
  );
  completed(survey.work);
  expect(survey.snag).toMatchObject({ gate: 2, isRestart: false });
});

test('a land is the whole stage’s from the first gate, and a border from any other', () => {
  const twice = withLand(withLand(withLand(rowOf(200, 200), 0, 'peaks'), 1, 'coast'), 1, 'desert');
  expect(writeStage(twice)).toBe('peaks\n200 130\n200 130  border land=3');
});

test.each(Object.entries(SHOWCASE))('%s, of the showcase, can be passed from every restart', (_, text) => {
  const survey = new Survey(stageCourse(parseStage(text)));
  completed(survey.work);
  expect([survey.snag, survey.rating === 'brutal']).toEqual([undefined, false]);
});
