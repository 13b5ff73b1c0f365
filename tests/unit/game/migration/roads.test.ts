import { expect, test } from 'vitest';
import { solveByRoad } from '../../../../scripts/support/by-road.ts';
import { createRandom } from '../../../../src/engine/random.ts';
import { completed } from '../../../../src/engine/slices.ts';
import { following } from '../../../../src/game/flight/judge.ts';
import { STRETCHES_2 } from '../../../../src/game/migration/edition-2/stretches.ts';
import { roadAt, roadsTaken } from '../../../../src/game/migration/roads.ts';
import { afterJoin, inARow } from '../../../../src/game/migration/stretch.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { plannerFor } from '../../../../src/game/pilots/path-planner.ts';
import { flyAsPilot } from '../../../../src/game/pilots/pilot.ts';
import { solveFromRest } from '../../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { replay, startRun, step } from '../../../../src/game/rules/run.ts';

const [flyover, cellars] = STRETCHES_2.forks;
const course = stageCourse(inARow(flyover.stage, cellars.stage));

function roadsOf(inputs) {
  const { tries, run } = completed(following(course, inputs));
  return roadsTaken(tries, run.score).map(({ gate, side, kind }) => `${gate} ${side} ${kind}`);
}

test.each([
  ['calm', 'low', 'high'],
  ['rich', 'high', 'low'],
])('a flight by the %s road is told fork by fork', (kind, first, second) => {
  expect(roadsOf(solveByRoad(course, course.gates, kind))).toEqual([
    ...[1, 2, 3].map((gate) => `${gate} ${first} ${kind}`),
    ...[6, 7, 8, 9].map((gate) => `${gate} ${second} ${kind}`),
  ]);
});

test('a crash on the rich road goes on by the calm one, and the fork before it still counts as rich', () => {
  const rich = solveByRoad(course, 2, 'rich');
  const crash = replay(course, rich);
  const waiting = restartPoint(course, crash.score);
  const onward = solveFromRest(waiting, gateDistance(3)).map((tick) => tick - waiting.tick + crash.tick + 10);
  expect(roadsOf([...rich, ...onward])).toEqual(['1 high rich', '2 low calm', '3 low calm']);
});

test.each([flyover, cellars].map(({ id, stage }) => [id, stageCourse(afterJoin(stage))]))(
  'on %s, the guide tone’s path and every restart are on the calm road',
  (_, forks) => {
    const [run, { aim }] = [startRun(forks), plannerFor(forks)];
    step(run, true);
    const kinds = [2, 3, 4].flatMap((gate) => [
      roadAt(flyAsPilot(run, 0, createRandom(1), gateDistance(gate), aim)).kind,
      roadAt(restartPoint(forks, gate + 1)).kind,
    ]);
    expect(kinds).toEqual(Array(6).fill('calm'));
  },
);
