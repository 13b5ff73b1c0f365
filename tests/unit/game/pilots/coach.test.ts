import { expect, test } from 'vitest';
import { between, createRandom } from '../../../../src/engine/random.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { advise } from '../../../../src/game/pilots/coach.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { gapY } from '../../../../src/game/rules/course.ts';
import { gateDistance, nearestGate } from '../../../../src/game/rules/gates.ts';
import { copyRun, fly, replay } from '../../../../src/game/rules/run.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { courseNamed, flown } from '../../../support/runs.ts';

function adviceFor(flyer) {
  const thinking = advise(flyer);
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
  }
}

test.each([classic, rush])('changing the marked flap as the words say clears the gate in $id', (mode) => {
  const random = createRandom(1);
  let advised = 0;
  for (let i = 0; i < 300; i++) {
    const course = courseNamed(`coach ${i}`, mode);
    const flyer = flown(
      course,
      solve(course, 20).map((tick) => tick && tick + Math.round(between(random, -7, 7))),
    );
    const { fault, wrong, right, better } = adviceFor(flyer);
    const gate = nearestGate(flyer.run.distance);
    const isHigh = flyer.run.y < gapY(course, gate, flyer.run.distance);
    expect(isHigh ? ['early', 'extra', 'high'] : ['late', 'missing', 'low']).toContain(fault);
    if (!wrong && !right) continue;
    advised++;
    const changed = [...flyer.flaps.filter((tick) => tick !== wrong), right ?? []]
      .flat()
      .sort((a, b) => a - b);
    const later = better.flaps.filter((tick) => tick > Math.max(changed.at(-1), flyer.run.tick));
    const run = replay(course, [...changed, ...later]);
    expect(run.distance).toBeGreaterThanOrEqual(gateDistance(gate) + 36);
    expect(fault).toBe(wrong && right ? (right > wrong ? 'early' : 'late') : wrong ? 'extra' : 'missing');
  }
  expect(advised).toBeGreaterThan(200);
});

test('a bird that was left to fall needed one more flap', () => {
  for (const flaps of [[0], [0, 25], [0, 60, 120]])
    expect(adviceFor(flown(courseNamed('falling'), flaps)).fault).toBe('missing');
});

test('a player who taps without aiming is always shown a way through', () => {
  const random = createRandom(2);
  for (let i = 0; i < 300; i++) {
    const beat = between(random, 20, 85);
    const taps = Array.from({ length: 60 }, (_, n) => n && Math.round(n * beat + between(random, -8, 8)));
    const { from, flaps, goal } = adviceFor(flown(courseNamed(`tapper ${i}`), taps)).better;
    expect(fly(copyRun(from), flaps).distance).toBeGreaterThanOrEqual(goal);
  }
});

test('a bird that drops onto a fork’s island from the upper gap was too low, though it is above the main gap', () => {
  const course = stageCourse(parseStage('town\n270 120 fork\n230 140'));
  const flaps = solve(stageCourse(parseStage('town\n128 96\n230 140')), 1).filter(
    (tick) => tick < gateDistance(0) - 50,
  );
  const flyer = flown(course, flaps);
  expect(flyer.run.y).toSatisfy((y) => y > 140 && y < 186);
  expect(['late', 'missing', 'low']).toContain(adviceFor(flyer).fault);
});
