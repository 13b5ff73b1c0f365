import { expect, test, vi } from 'vitest';
import { Clock } from '../../../src/engine/clock.ts';
import { inQuad, linear } from '../../../src/engine/easing.ts';
import { outBack } from '../../../src/engine/more-easing.ts';
import { Tween } from '../../../src/engine/tween.ts';

test('time left over from one step goes to the next', () => {
  const seen = [];
  const tween = new Tween()
    .to(1, linear, (value) => seen.push(value))
    .wait(1)
    .to(2, inQuad, (value) => seen.push(value));
  tween.advance(3);
  expect(seen).toEqual([1, 0.25]);
});

test('it follows the time scale of the clock that feeds it', () => {
  const clock = Object.assign(new Clock(), { scale: 0.25 });
  const apply = vi.fn();
  new Tween().to(1, linear, apply).advance(clock.advance(1));
  expect(apply).toHaveBeenLastCalledWith(0.25);
});

test('finish plays every step to its end, and cancel plays none', () => {
  const [finished, cancelled] = [vi.fn(), vi.fn()];
  new Tween().wait(5).to(1, outBack, finished).finish();
  new Tween().call(cancelled).cancel().advance(1);
  expect(finished.mock.calls).toEqual([[1]]);
  expect(cancelled).not.toHaveBeenCalled();
});
