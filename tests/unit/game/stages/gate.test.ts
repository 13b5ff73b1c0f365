import { expect, test } from 'vitest';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { CRASHED } from '../../../../src/game/rules/bird-state.ts';
import { contactPoint } from '../../../../src/game/rules/course-queries.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { startRun, step } from '../../../../src/game/rules/run.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';

/** A bird that has just stepped to a place before the second gate. */
function birdAt(rows, before, y) {
  const run = startRun(stageCourse(parseStage(`town\n${rows}\n${'230 sky\n'.repeat(5)}`)));
  Object.assign(run, { tick: gateDistance(1) - before - 1, y, velocity: -9, score: 1 });
  run.distance = run.tick;
  step(run, false);
  return run;
}

/** The runs of heights at which a bird lives there, as `from…to`. */
function openAt(rows, before = 0) {
  const isOpen = (y) => y >= 0 && y < 390 && birdAt(rows, before, y).ending !== CRASHED;
  const edges = Array.from({ length: 196 }, (_, i) => 2 * i - 1).filter((y) => isOpen(y) !== isOpen(y + 2));
  return edges.flatMap((y, i) => (i % 2 ? [] : `${y + 1}…${edges[i + 1] + 1}`));
}

test.each([
  ['240 120', ['190…290']],
  ['240 sky', ['0…390']],
  ['240 120 below', ['0…290']],
  ['240 120 above', ['190…390']],
  ['240 120 fork', ['46…122', '190…290']],
  ['160 120 fork', ['110…210', '278…354']],
])('the gate “%s” is open at %j', (gate, open) => {
  expect(openAt(`230 sky\n${gate}`)).toEqual(open);
});

test('a tunnel’s walls run straight from lip to lip, and the first gate has none', () => {
  expect(openAt('140 120\n240 160 tunnel', 78)).toEqual(['130…250']);
  expect(openAt('140 120\n240 160', 78)).toEqual(['0…390']);
  expect(openAt('140 120 tunnel\n240 160', 230)).toEqual(['0…390']);
});

test('a tide raises the floor, and a row of wasps cannot be flown through', () => {
  expect(openAt('230 sky tide gates=4 height=100\n230 sky')).toEqual(['0…290']);
  expect(openAt('230 sky\n230 sky wasps x=0 y=200 count=3 angle=90 travel=0 phase=0')).toEqual([
    '0…148',
    '252…390',
  ]);
});

test('a crash is marked on the wall, or on the side of the island, that was touched', () => {
  const crashes = [birdAt('240 120\n240 120 tunnel', 78, 185), birdAt('230 sky\n240 120 fork', 0, 125)];
  expect(crashes.map((crash) => contactPoint(crash).y)).toEqual([expect.closeTo(175), 132]);
});

test('a tunnel that follows open sky has no wall before the one that is drawn', () => {
  expect([145, 140].map((before) => openAt('240 sky\n240 120 tunnel', before))).toEqual([
    ['0…390'],
    ['190…290'],
  ]);
});
