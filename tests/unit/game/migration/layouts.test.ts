import { expect, test } from 'vitest';
import { judge } from '../../../../src/game/flight/judge.ts';
import { STRETCHES_1 } from '../../../../src/game/migration/edition-1/index.ts';
import { Layouts } from '../../../../src/game/migration/layouts.ts';
import { migrationWith } from '../../../../src/game/modes/migration.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';

const parts = STRETCHES_1.map(({ stage }) => stage);

test('courses share a layout that is in use, and the one that has been unused for longest loses its tables', () => {
  const layouts = new Layouts(2);
  const [first, second, third] = parts.slice(0, 3).map((part) => layouts.of(part));
  const tables = [first.prepare(), second.prepare()];
  second.kept(parts, () => 'planned');
  first.preparing();
  third.prepare();
  expect([layouts.of({ ...parts[0] }) === first, layouts.of(parts[1]) === second]).toEqual([true, false]);
  expect([first.prepare() === tables[0], second.kept(parts, () => 'forgotten')]).toEqual([true, 'forgotten']);
  expect(second.prepare()).not.toBe(tables[1]);
  expect(second.prepare()).toEqual(tables[1]);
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
