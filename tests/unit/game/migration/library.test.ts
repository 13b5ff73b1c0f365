import { describe, expect, test } from 'vitest';
import { hasWayOn } from '../../../../src/game/flight/restart.ts';
import { LIBRARIES } from '../../../../src/game/migration/library.ts';
import { afterJoin, JOIN, narrowed } from '../../../../src/game/migration/stretch.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { corridorOf } from '../../../../src/game/pilots/corridor.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { BIRD_RADIUS } from '../../../../src/game/rules/constants.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { kindOf, piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { surprises, surprisesOn } from '../../../support/fairness.ts';
import { actorsOf } from '../../../support/giants.ts';

const [library] = LIBRARIES;
const { lands, rounds } = library.edition;

function expectPassable(stage) {
  const course = stageCourse(afterJoin(stage));
  const corridor = corridorOf(course, true);
  expect(solvePerfectly(course)).toBeDefined();
  expect(
    [...course.stage.gates.keys()].filter((score) => !hasWayOn(restartPoint(course, score), corridor)),
  ).toEqual([]);
}

test('there are forty stretches or more, and none has the gates of another, moved or mirrored', () => {
  const outline = (heights) => heights.map((y) => y - heights[0]).join();
  const outlines = library.stretches.map(({ stage: { gates } }) => {
    const heights = gates.map(({ y }) => y);
    const forms = [heights, heights.toReversed()].flatMap((each) => [each, each.map((y) => -y)]);
    return forms.map(outline).sort()[0] + gates.map(({ shape }) => shape).sort();
  });
  expect([outlines.length >= 40, new Set(outlines).size]).toEqual([true, outlines.length]);
});

describe.each(library.stretches.map(({ id, stage }) => [id, stage]))('%s', (_, stage) => {
  const layout = stageCourse(afterJoin(stage)).stage;

  test('has four to eight gates and two seeds, and ends on a still gate at the join’s height', () => {
    expect([
      stage.gates.length >= 4 && stage.gates.length <= 8,
      piecesOf(stage.pieces, 'seed').length,
    ]).toEqual([true, 2]);
    const last = stage.gates.length;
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

  test('can be flown for both seeds, and from every restart, at its widest and its narrowest', () => {
    for (const { narrowing } of [rounds[0], rounds.at(-1)]) expectPassable(narrowed(stage, narrowing));
  });
});

describe.each(lands.map(({ giant }, place) => [giant, place]))('the %s', (giant, place) => {
  test.each(rounds.map(({ attacks }) => attacks))(
    'with %i attacks is fair, and dooms no restart',
    (attacks) => {
      expectPassable(library.giant(place, attacks));
      expect(surprises(actorsOf(giant, attacks, attacks))).toEqual([]);
    },
  );
});
