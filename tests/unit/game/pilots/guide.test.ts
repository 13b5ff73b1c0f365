import { expect, test } from 'vitest';
import { readGuide } from '../../../../src/game/pilots/guide.ts';
import { startRun } from '../../../../src/game/rules/run.ts';
import { playByEar } from '../../../support/ear-player.ts';
import { courseNamed } from '../../../support/runs.ts';

const share = (options) =>
  Array.from({ length: 1000 }, (_, i) => playByEar(courseNamed(`ear ${i}`), 10, options)).filter(
    (score) => score >= 10,
  ).length / 1000;

test('by pitch alone, 200 ms late with 30 ms of jitter, ten gates fall on 80% of courses', () => {
  expect(share()).toBeGreaterThanOrEqual(0.8);
});

test('a slower player does as well once the lesson has measured them, and not before', () => {
  expect(share({ lateMs: 320, assumedMs: 320 })).toBeGreaterThanOrEqual(0.8);
  expect(share({ lateMs: 320 })).toBeLessThan(0.5);
});

test('the cue for a pipe comes on before the pipe does', () => {
  const nearAt = (distance) => readGuide({ ...startRun(courseNamed('cue')), distance }, 0.1).pipeNear;
  expect([300, 400, 530].map(nearAt)).toEqual([false, true, false]);
});
