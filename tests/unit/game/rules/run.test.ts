import { expect, test } from 'vitest';
import { classic } from '../../../../src/game/modes/classic.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { daily30 } from '../../../../src/game/retired-dailies/modes.ts';
import { CRASHED, FINISHED, GRAZED, SCORED } from '../../../../src/game/rules/bird-state.ts';
import { contactPoint } from '../../../../src/game/rules/course-queries.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { fly, replay, startRun, step } from '../../../../src/game/rules/run.ts';
import { courseNamed } from '../../../support/runs.ts';

const course = courseNamed('rules');
/** Pipes whose gap is always in the same place. */
const level = (y) => courseNamed('level', { ...classic, gapY: () => y });
const placed = (y, across, gap = 200) =>
  Object.assign(startRun(level(gap)), { y, distance: gateDistance(0) + across - 1, velocity: -9 });

test('one flap follows the classic arc within 1 px for a second', () => {
  const run = Object.assign(startRun(course), { y: 100 });
  for (const [tenth, height] of [0, -27, -42, -47, -41, -25, 2, 41, 88, 136, 184].entries()) {
    expect(Math.abs(fly(run, [0], tenth * 12).y - 100 - height)).toBeLessThanOrEqual(1);
  }
  expect(run.velocity).toBe(480);
});

test('the first pipe reaches the bird after 3.75 s, and the rest come every 157 px', () => {
  // The lip stands 2 px proud of the shaft.
  const hoverHeight = (flaps) => fly(startRun(level(256)), flaps, 450).y;
  const hover = Array.from({ length: 20 }, (_, i) => i * 71);
  expect(replay(level(100), hover).tick).toBe(452);
  expect(replay(level(hoverHeight(hover) - 60), hover).tick).toBe(450);
  expect([gateDistance(0) - 36, gateDistance(1000) - gateDistance(999)]).toEqual([450, 157]);
});

test('a point is given once for each pair, at its middle', () => {
  const flaps = solve(course, 3);
  const run = startRun(course);
  const scoredAt = [];
  while (!run.ending) if (step(run, flaps.includes(run.tick)) & SCORED) scoredAt.push(run.distance);
  expect(scoredAt).toEqual([486, 643, 800]);
});

test('the ground is at 400', () => {
  const run = replay(course, [0]);
  expect([run.ending, run.score, Math.floor((run.y + 10) / 4) * 4, contactPoint(run).y]).toEqual([
    CRASHED,
    0,
    400,
    400,
  ]);
});

test('the ceiling is harmless, flaps above it are ignored, and pipes cannot be overflown', () => {
  const everyTick = Array.from({ length: 600 }, (_, i) => i);
  const run = startRun(course);
  let highest = 0;
  while (!run.ending) highest = Math.min(highest, fly(run, everyTick, run.tick + 1).y);
  expect([Math.round(highest / 10), run.tick, run.score]).toEqual([-5, 452, 0]);
});

test.each([
  ['just inside the gap', 237.9, 0, false],
  ['on the lower lip', 238, 0, true],
  ['on the upper lip', 162, 0, true],
  ['against the side of the lip', 260, -36, true],
  ['under the lip, where the shaft is narrower', 300, -35, false],
  ['against the shaft', 300, -34, true],
  ['round the corner of the lip', 240, -34, false],
])('%s', (_, y, across, crashes) => {
  expect(!!(step(placed(y, across), false) & CRASHED)).toBe(crashes);
});

test('a graze counts once, as the bird pulls away', () => {
  const run = placed(236, -20);
  const events = [false, true, false, false].map((flap) => step(run, flap) & GRAZED);
  expect([events, run.grazes]).toEqual([[0, GRAZED, 0, 0], 1]);
});

test('the contact point is on the pipe that was hit', () => {
  const run = placed(162, 5);
  step(run, false);
  expect(contactPoint(run)).toEqual({ x: expect.closeTo(491), y: 152 });
});

test('a Daily ends at its finish line', () => {
  const today = courseNamed('2027-01-01', daily30);
  expect(replay(today, solve(today, 99))).toMatchObject({ score: 30, ending: FINISHED });
});
