import { expect, test } from 'vitest';
import { flyingPose, waitingPose } from '../../../src/render/bird-pose.ts';

test('the tilt is −20° on a flap, level at 0.6 s and nose down at 0.82 s', () => {
  expect([0, 0.6, 0.82, 5].map((seconds) => flyingPose(seconds).tilt)).toEqual([-20, 0, 90, 90]);
});

test('a waiting bird bobs 4 px each way every 0.75 s, through all three frames', () => {
  expect([0.1875, 0.5625, 0.9375].map((seconds) => waitingPose(seconds).bob)).toEqual([4, -4, 4]);
  expect(new Set([0, 0.1, 0.2].map((seconds) => waitingPose(seconds).wing)).size).toBe(3);
});
