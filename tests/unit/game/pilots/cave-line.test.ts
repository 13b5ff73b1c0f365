import { expect, test } from 'vitest';
import { flights, perfectShare } from '../../../../scripts/tuning/measure.ts';
import { beginner, listener } from '../../../../scripts/tuning/players.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { readGuide } from '../../../../src/game/pilots/guide.ts';
import { plannerFor } from '../../../../src/game/pilots/path-planner.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { fly, step } from '../../../../src/game/rules/run.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';

const course = stageCourse(
  parseStage(`town
    230 sky  bat gates=6
    230 200
    230 200
    230 200  spikes x=-40 height=40 count=3
    200 160  spikes x=-60 height=-36 count=1  spikes x=30 height=36 count=1
    200 200
    200 200  seed x=-78 y=200`),
);

test('a beginner and a listener swap past every spike, and an expert times a swap to catch a seed', () => {
  expect([beginner, listener()].map((player) => flights(player, [course], 9).at(-1))).toEqual([0, 0]);
  expect(perfectShare([course], 10)).toBeGreaterThan(0.8);
});

test('the guide tone stays high while a bat may rest, and sinks steadily to the moment to swap', () => {
  const path = plannerFor(course);
  const run = fly(restartPoint(course, 1), [gateDistance(0), gateDistance(0) + 30], gateDistance(1));
  const pitches = [];
  do {
    step(run, false);
    pitches.push(readGuide(run, 0, path).pitch);
  } while (pitches.at(-1) && !run.ending);
  expect([run.ending, run.isResting]).toEqual([0, true]);
  expect(
    pitches.slice(-60).every((pitch, i, last) => !i || Math.abs(last[i - 1] - pitch - 1 / 130) < 0.001),
  ).toBe(true);
});
