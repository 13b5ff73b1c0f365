import { expect, test } from 'vitest';
import { flyerAtStart } from '../../../../src/game/flight/flyer.ts';
import { Race } from '../../../../src/game/flight/race.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { CRASHED, FINISHED, THROWN, TOOK_SEED } from '../../../../src/game/rules/bird-state.ts';
import { gapY } from '../../../../src/game/rules/course.ts';
import { contactPoint } from '../../../../src/game/rules/course-queries.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { startRun, step } from '../../../../src/game/rules/run.ts';
import { pressTimes, timeScaleAt } from '../../../../src/game/rules/timing.ts';
import { bouncingTicks, leadToTop } from '../../../../src/game/stages/pieces/ball.ts';
import { courseWith } from '../../../support/stages.ts';

const GATE = gateDistance(1);

/** One tick of a bird that arrives at `x` from the second gate. */
function arrive(pieces, x, y, velocity = 0) {
  const tick = GATE + x - 1;
  const run = Object.assign(startRun(courseWith(pieces)), { tick, distance: tick, score: 1, y, velocity });
  return { events: step(run, false), run };
}

function ballTracks(pieces) {
  const { stage } = courseWith(pieces);
  return stage.pieces.map((ball) =>
    Array.from({ length: 600 }, (_, age) => stage.ballShape(ball, bouncingTicks(ball)[0] + age)),
  );
}

test('a gate is as wide as its opening says', () => {
  expect([289, 291].map((y) => arrive('', -5, y).run.ending)).toEqual([0, CRASHED]);
  expect(contactPoint(arrive('', -5, 291).run)).toEqual({ x: GATE - 5, y: 300 });
});

test('a seed is taken once, and only by a bird that touches it', () => {
  expect(arrive('seed x=-78 y=200', -78, 222).events).toBe(0);
  const { events, run } = arrive('seed x=-78 y=200', -78, 215);
  expect([events, step(run, false), run.seeds]).toEqual([TOOK_SEED, 0, [0]]);
});

test('a slide is highest at phase 0 and lowest half a period on', () => {
  const course = courseWith('slide travel=30 period=400 phase=0');
  expect([0, 100, 200].map((ticks) => gapY(course, 1, GATE + ticks))).toEqual([200, 230, 260]);
});

test('a sprung pipe is held, swings past its rest, and settles', () => {
  const course = courseWith('spring pull=-60 lead=100');
  const [held, swung, settled] = [-101, 0, 2000].map((ticks) => gapY(course, 1, GATE + ticks));
  expect([held, swung > 260, settled]).toEqual([170, true, expect.closeTo(230, 0)]);
});

test('a ball bounces to its height between the ground and the pipes', () => {
  const [track] = ballTracks('ball x=-78 y=330 drift=60 lead=100');
  const [xs, ys] = [track.map(({ x }) => x - GATE), track.map(({ y }) => y)];
  expect([Math.min(...xs), Math.max(...xs)].map(Math.round)).toEqual([-121, -36]);
  expect(track[leadToTop(330)].y).toBeCloseTo(331, 0);
  expect(Math.max(...ys)).toBe(388);
});

test('balls turn each other back', () => {
  const [left, right] = ballTracks('ball x=-115 y=330 drift=40 lead=100 ball x=-42 y=330 drift=-40 lead=173');
  expect(Math.round(Math.min(...left.map(({ x }, age) => right[age].x - x)))).toBe(24);
});

test.each([
  [`ball x=-78 y=200 drift=0 lead=${leadToTop(200)}`, -78, 202],
  ['sparks count=1 radius=60 period=600 phase=60', -60, 230],
])('%s ends a run that touches it', (piece, x, y) => {
  const { run } = arrive(piece, x, y - 14);
  expect([run.ending, arrive(piece, x, y - 26).run.ending]).toEqual([CRASHED, 0]);
  expect(Math.abs(contactPoint(run).y - run.y)).toBeLessThanOrEqual(10);
});

test('an updraft acts only in its column', () => {
  expect([-78, -120].map((x) => arrive('updraft x=-78 lift=100', x, 230).run.velocity)).toEqual([0, 9]);
});

test('a whirlwind draws a bird to its eye from either side, and not from afar', () => {
  const pullAt = (y) => Math.sign(arrive('whirlwind x=-78 y=230 pull=80', -78, y).run.velocity - 9);
  expect([190, 270, 300].map(pullAt)).toEqual([1, -1, 0]);
});

test('a pad throws a falling bird as high as it says, and lets a rising one through', () => {
  const pad = 'pad x=-90 y=330 rise=120';
  const { events, run } = arrive(pad, -110, 321);
  while (run.velocity < 0) step(run, false);
  expect([events, Math.round((321 - run.y) / 10), arrive(pad, -110, 321, -200).events]).toEqual([
    THROWN,
    12,
    0,
  ]);
});

test.each([30, 59.94, 144])('under an hourglass, presses give the same run at %d Hz', (hertz) => {
  const course = courseWith('hourglass gates=2 speed=50');
  expect([0, GATE].map((tick) => timeScaleAt(course, tick))).toEqual([1, 0.5]);
  const flaps = solve(course, 4);
  const presses = pressTimes(course, flaps).map((ms) => 5.003 + ms / 1000);
  expect(presses.at(-1) - presses[0]).toBeGreaterThan(flaps.at(-1) / 120 + 2);
  const player = { flyer: flyerAtStart(course), role: 'player' };
  const race = new Race(course, [player]);
  for (let time = 0; !player.flyer.run.ending; time += 1 / hertz) {
    while (presses[0] <= time) race.flap(player, presses.shift());
    race.advanceTo(time, () => {});
  }
  expect([player.flyer.inputs, player.flyer.run.ending]).toEqual([flaps, FINISHED]);
});
