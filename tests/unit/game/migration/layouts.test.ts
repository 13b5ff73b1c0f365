import { expect, test } from 'vitest';
import { completed } from '../../../../src/engine/slices.ts';
import { judge } from '../../../../src/game/flight/judge.ts';
import { STRETCHES_1 } from '../../../../src/game/migration/edition-1/index.ts';
import { Layouts } from '../../../../src/game/migration/layouts.ts';
import { migrationWith } from '../../../../src/game/modes/migration.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';

const tableOf = (layout) => completed(layout.preparing());
const parts = STRETCHES_1.map(({ stage }) => stage);

test('courses share a layout that is in use, and the one that has been unused for longest loses its tables', () => {
  const layouts = new Layouts(2);
  const [first, second, third] = parts.slice(0, 3).map((part) => layouts.of(part));
  const tables = [tableOf(first), tableOf(second)];
  second.kept(parts, () => 'planned');
  tableOf(first);
  tableOf(third);
  expect([layouts.of({ ...parts[0] }) === first, layouts.of(parts[1]) === second]).toEqual([true, false]);
  expect([tableOf(first) === tables[0], second.kept(parts, () => 'forgotten')]).toEqual([true, 'forgotten']);
  expect(tableOf(second)).not.toBe(tables[1]);
  expect(tableOf(second)).toEqual(tables[1]);
});

test('a flight is judged alike when every layout has been forgotten since it was flown', () => {
  const [roomy, cramped] = [Infinity, 2].map((most) =>
    createCourse(migrationWith(new Layouts(most)), 'look'),
  );
  const flaps = solve(roomy, 45);
  const figures = judge(roomy, flaps);
  expect(figures.score).toBeGreaterThanOrEqual(45);
  expect([judge(cramped, flaps), judge(cramped, flaps)]).toEqual([figures, figures]);
});

test('a layout that is only flown counts as used, and works out no more than the bird has met', () => {
  const layouts = new Layouts(1);
  const [first, second] = parts.slice(0, 2).map((part) => layouts.of(part));
  first.hazardTouching({ tick: 10, distance: 10, y: 200 });
  first.kept(parts, () => 'planned');
  expect([...first.preparing()].length).toBeGreaterThan(first.finish / 40);
  second.hazardTouching({ tick: 10, distance: 10, y: 200 });
  expect(first.kept(parts, () => 'forgotten')).toBe('forgotten');
});
