import { expect, test } from 'vitest';
import { Loop } from '../../../src/engine/loop.ts';

function rig(task = () => true) {
  const waiting = new Map();
  const frames = [];
  let time = 50_000;
  let ids = 0;
  const loop = new Loop({
    now: () => time,
    request: (callback) => waiting.set(++ids, callback) && ids,
    cancel: (id) => waiting.delete(id),
  });
  loop.add((frame) => frames.push(frame) && task(loop));
  const pass = (ms) => {
    time += ms;
    for (const [id, callback] of [...waiting]) {
      waiting.delete(id);
      callback(time);
    }
  };
  return { loop, frames, pass, waiting };
}

test('the first delta is not the age of the page', () => {
  const { frames, pass } = rig();
  pass(16);
  expect(frames).toEqual([{ seconds: 0.016, stalled: false }]);
});

test('a 60 s stall is reported and not replayed', () => {
  const { frames, pass } = rig();
  pass(60_000);
  expect(frames).toEqual([{ seconds: 0, stalled: true }]);
});

test('stop and start leave one loop running', () => {
  const { loop, frames, pass } = rig();
  loop.stop();
  loop.start();
  loop.start();
  pass(16);
  expect(frames).toHaveLength(1);
});

test('it sleeps when nothing changes, and waking is no stall', () => {
  const { loop, frames, pass, waiting } = rig(() => false);
  pass(16);
  expect(waiting.size).toBe(0);
  pass(9000);
  loop.start();
  pass(10);
  expect(frames[1]).toEqual({ seconds: 0.01, stalled: false });
});

test('a start during a frame gets another frame', () => {
  const { pass, waiting } = rig((loop) => loop.start());
  pass(16);
  expect(waiting.size).toBe(1);
});

test('it measures frames per second, and places events between frames', () => {
  const { loop, pass } = rig();
  for (let i = 0; i < 50; i++) pass(8);
  expect(loop.framesPerSecond).toBeCloseTo(125);
  expect(loop.secondsTo(50_405)).toBeCloseTo(0.005);
  expect(loop.secondsTo(99_000)).toBe(0);
});
