import { expect, test } from 'vitest';
import { WORLD_WIDTH } from '../../../../src/game/rules/constants.ts';
import { startRun } from '../../../../src/game/rules/run.ts';
import { blowTick, STRIKE_TICKS } from '../../../../src/game/stages/pieces/seed.ts';
import { diverOf, strikeAt } from '../../../../src/render/fights/strike.ts';
import { ring } from '../../../support/giants.ts';

const course = ring('crane', 1, [1]);
const index = course.stage.pieces.findIndex(({ kind }) => kind === 'weakspot');
const blow = blowTick(course.stage.pieces[index]);
const strike = (tick, seeds = [index]) => strikeAt({ ...startRun(course), seeds, tick }, tick);

test('the flock strikes only for a weak spot that was hit, and only around its blow', () => {
  expect([strike(blow, []), strike(blow - STRIKE_TICKS - 2), strike(blow + 120)].filter(Boolean)).toEqual([]);
  expect(strike(blow).target.x).toBeLessThan(WORLD_WIDTH);
});

test.each([0, 3, 23])(
  'diver %i leaves its place, hits and comes back with no jump, below the window’s top',
  (bird) => {
    const home = { x: 40, y: 300 };
    const path = [home];
    for (let tick = blow - STRIKE_TICKS; strike(tick); tick++)
      path.push(diverOf(strike(tick), bird, home, 0));
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    expect(Math.max(...path.map((point, at) => apart(point, path[at + 1] ?? home)))).toBeLessThan(25);
    expect(Math.min(...path.map((point) => apart(point, strike(blow).target)))).toBeLessThan(75);
    expect(Math.min(...path.map(({ y }) => y))).toBeGreaterThan(-12);
  },
);
