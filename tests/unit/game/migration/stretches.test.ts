import { describe, expect, test } from 'vitest';
import { editions } from '../../../../src/game/content/generators.ts';
import { DRILLS } from '../../../../src/game/migration/edition-1/drills.ts';
import { STRETCHES_2 } from '../../../../src/game/migration/edition-2/stretches.ts';
import { afterJoin, JOIN } from '../../../../src/game/migration/stretch.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { BIRD_RADIUS } from '../../../../src/game/rules/constants.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { richGapY } from '../../../../src/game/stages/gate.ts';
import { kindOf, piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { partsRoadsAt } from '../../../../src/render/pieces/road-signs.ts';
import { surprises, surprisesOn } from '../../../support/fairness.ts';
import { actorsOf } from '../../../support/giants.ts';

const SECOND = Object.values(STRETCHES_2).flat();
const ALL = [...new Set(editions.flatMap(({ stretches }) => stretches))];

test('edition 2 has a hundred stretches, a quarter of them in forms, and every grade in every land', () => {
  expect([SECOND.length >= 100, STRETCHES_2.form.length >= SECOND.length / 4]).toEqual([true, true]);
  for (const land of LANDS) {
    const own = (role) => STRETCHES_2[role].filter(({ stage }) => stage.land === land);
    expect(new Set([...own('flapping'), ...own('form')].map(({ grade }) => grade)).size, land).toBe(5);
    expect(new Set(own('form').map(({ form }) => form)), land).toEqual(new Set(['rocket', 'diver', 'bat']));
    expect(own('forks').length, land).toBe(2);
  }
});

test('no stretch has the name of another, or its gates and kinds of piece, moved or mirrored', () => {
  const outline = (heights) => heights.map((y) => y - heights[0]).join();
  const outlines = ALL.map(({ stage: { gates, pieces } }) => {
    const heights = gates.map(({ y }) => y);
    const forms = [heights, heights.toReversed()].flatMap((each) => [each, each.map((y) => -y)]);
    const kinds = [...new Set(pieces.map(({ kind }) => kind))];
    return forms.map(outline).sort()[0] + gates.map(({ shape }) => shape).sort() + kinds.sort();
  });
  expect([new Set(outlines).size, new Set(ALL.map(({ id }) => id)).size]).toEqual([ALL.length, ALL.length]);
});

describe.each(ALL.map(({ id, stage }) => [id, stage]))('%s', (_, stage) => {
  const layout = stageCourse(afterJoin(stage)).stage;

  test('has five to nine gates, and ends flapping, on a still gate at the join’s height', () => {
    const last = stage.gates.length;
    expect([last >= 5 && last <= 9, layout.formTo(last).name]).toEqual([true, 'bird']);
    expect([0, 50, 100].map((tick) => layout.gapY(last, layout.finish + tick))).toEqual(
      Array(3).fill(JOIN.y),
    );
    expect(stage.gates[0].shape).not.toBe('tunnel');
  });

  test('has nothing that crosses its ends', () => {
    for (const piece of layout.pieces) {
      const shapes = Array.from({ length: 30 }, (__, i) =>
        layout.hazardsOf(piece, gateDistance(piece.gate) + 30 * (i - 10)),
      ).flat();
      const reach =
        kindOf(piece).reach?.(piece) ??
        shapes.flatMap(({ x, radius }) => [x - radius - BIRD_RADIUS, x + radius + BIRD_RADIUS]);
      expect(
        reach.filter((x) => x <= gateDistance(0) || x > layout.finish),
        piece.kind,
      ).toEqual([]);
      expect(piece.gate + (kindOf(piece).span?.(piece) ?? 0)).toBeLessThanOrEqual(stage.gates.length);
    }
  });

  test('is fair', () => expect(surprisesOn(layout)).toEqual([]));
});

test('a form has open sky, or a bare cave, after each change', () => {
  for (const { id, stage, form } of STRETCHES_2.form) {
    const hazards = stage.pieces.filter((piece) => kindOf(piece).hazards);
    expect(
      hazards.filter(({ gate }) => gate <= 1 || gate === stage.gates.length - 1),
      id,
    ).toEqual([]);
    expect([form === 'bat' || stage.gates[1].shape === 'sky', stage.gates.at(-1).shape], id).toEqual([
      true,
      'sky',
    ]);
  }
});

test('a run of forks has its signs, and both its seeds on the rich road', () => {
  for (const { id, stage } of STRETCHES_2.forks) {
    expect(
      [...stage.gates.keys()].filter((gate) => partsRoadsAt(stage, gate)),
      id,
    ).toEqual([1]);
    const offRoad = piecesOf(stage.pieces, 'seed').map(({ gate, y }) =>
      Math.abs(y - richGapY(stage.gates[gate])),
    );
    expect(
      offRoad.map((pixels) => pixels < 48),
      id,
    ).toEqual([true, true]);
  }
});

test.each(DRILLS.map(({ giant }) => giant))('the %s’s drill is fair at every length', (giant) => {
  for (const attacks of [1, 2, 3]) expect(surprises(actorsOf(giant, attacks, attacks))).toEqual([]);
});
