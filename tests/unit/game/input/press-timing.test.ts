import { expect, test } from 'vitest';
import { isDoubleTap, LateFlaps } from '../../../../src/game/input/press-timing.ts';

/** Space flaps at 0, a screen appears at 100, and then come the presses. Returns which are ignored. */
function ignored(presses, { takesRetry = false, speed = 100, asked = false } = {}) {
  const timing = new LateFlaps();
  timing.flapped('Space', 0);
  if (asked) timing.askedToStop();
  return presses.map(([time, aim = 'main', source = 'Space']) =>
    timing.ignores({ source, time, aim }, { shownAt: 100, takesRetry, speed }),
  );
}

test.each([
  ['a flap before the screen is noticed, and not one after', [[899]], {}, [true]],
  ['nothing after the screen is noticed', [[900]], {}, [false]],
  [
    'flaps that keep time, for two seconds',
    [[600], [1200], [1800], [2099], [2100]],
    {},
    [true, true, true, true, false],
  ],
  ['no flap that breaks the beat', [[600], [1300]], {}, [true, false]],
  ['a slower beat in a slower game', [[600], [1900]], { speed: 50 }, [true, true]],
  ['no beat after the player asked to pause', [[600], [1000]], { asked: true }, [true, false]],
  ['nothing from another source', [[200, 'button', 'mouse']], {}, [false]],
  ['nothing once a button was chosen', [[200, 'button', 'mouse'], [300]], {}, [false, false]],
  ['a flap that follows an arrow key', [[200, 'other', 'ArrowDown'], [300]], {}, [false, true]],
  [
    'an Escape that was meant to pause',
    [
      [500, 'leave', 'Escape'],
      [900, 'leave', 'Escape'],
    ],
    {},
    [true, false],
  ],
  ['no Escape after the player asked to pause', [[500, 'leave', 'Escape']], { asked: true }, [false]],
  [
    'no retry after a crash, but a late flap on another button',
    [[500], [1000, 'button'], [1800, 'button']],
    { takesRetry: true },
    [false, true, false],
  ],
])('it ignores %s', (_, presses, screen, expected) => {
  expect(ignored(presses, screen)).toEqual(expected);
});

test('after Pause, taps that go on where a thumb was flapping are ignored, and no others', () => {
  const ignoredAt = (x) => {
    const timing = new LateFlaps();
    timing.flapped('touch', 0, { x: 100, y: 400 });
    timing.askedToStop();
    const screen = { shownAt: 100, takesRetry: false, speed: 100 };
    return [500, 1000].map((time) =>
      timing.ignores({ source: 'touch', time, aim: 'button', spot: { x, y: 400 } }, screen),
    );
  };
  expect([ignoredAt(140), ignoredAt(200)]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('with no flight before it, a screen takes every press', () => {
  const screen = { shownAt: 0, takesRetry: false, speed: 100 };
  expect(
    ['main', 'leave'].map((aim) => new LateFlaps().ignores({ source: 'Space', time: 1, aim }, screen)),
  ).toEqual([false, false]);
});

test.each([
  [23, 299, false, true],
  [24, 299, false, false],
  [0, 300, false, false],
  [0, 499, true, true],
  [0, 500, true, false],
])('%i px away after %i ms, by mouse: %s, is a double tap: %s', (x, ms, isMouse, expected) => {
  expect(isDoubleTap({ x: 5, y: 9 }, { x: 5 + x, y: 9 }, ms, isMouse)).toBe(expected);
});
