import { expect, test } from 'vitest';
import { flyerAtStart } from '../../../../src/game/flight/flyer.ts';
import { Race } from '../../../../src/game/flight/race.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { replay } from '../../../../src/game/rules/run.ts';
import { courseNamed } from '../../../support/runs.ts';

test.each([30, 60, 120, 144, 59.94])('presses give the same run at %d Hz', (hertz) => {
  const course = courseNamed('rates');
  const flaps = solve(course, 8);
  const player = { flyer: flyerAtStart(course), role: 'player' };
  const race = new Race(course, [player]);
  const presses = flaps.map((tick) => 5.003 + (tick && tick + 0.5) / 120);
  for (let time = 0; !player.flyer.run.ending; time += 1 / hertz) {
    while (presses[0] <= time) race.flap(player, presses.shift());
    race.advanceTo(time, () => {});
  }
  expect([player.flyer.flaps, player.flyer.run]).toEqual([flaps, replay(course, flaps)]);
});
