import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { nextFlap } from '../../../../src/game/pilots/pilot.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { fly, startRun } from '../../../../src/game/rules/run.ts';

function scoreOf(errorMs, seed) {
  const random = createRandom(seed);
  const run = fly(startRun(createCourse(classic, `pilot ${seed}`)), [0], 1);
  while (!run.ending) {
    const flap = nextFlap(run, errorMs, random);
    fly(run, [flap], flap + 1);
  }
  return run.score;
}

test.each([
  [45, 2, 2],
  [30, 4, 5],
  [20, 15, 25],
])('an error of %i ms has a median Classic score of %i to %i', (errorMs, least, most) => {
  const median = Array.from({ length: 601 }, (_, seed) => scoreOf(errorMs, seed)).sort((a, b) => a - b)[300];
  expect(median).toBeGreaterThanOrEqual(least);
  expect(median).toBeLessThanOrEqual(most);
});
