import { expect, test } from 'vitest';
import { LateFlyer } from '../../../../src/game/flight/late-flyer.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { replay } from '../../../../src/game/rules/run.ts';
import { courseNamed } from '../../../support/runs.ts';

test.each([0, 30, 90])('a bird that sets off %i ticks late flies the same run as any other', (delay) => {
  const course = courseNamed('late');
  const flaps = solve(course, 5);
  const flyer = new LateFlyer(course, delay);
  for (let tick = 0; !flyer.run.ending; tick++) {
    if (tick > delay && flaps.includes(tick - delay)) flyer.flapAt(tick);
    flyer.step();
  }
  expect(flyer.run).toEqual(replay(course, flaps));
});
