import { expect, test } from 'vitest';
import { classic } from '../../../../src/game/modes/classic.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { windUpsOn } from '../../../../src/game/pilots/wind-ups.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { replay } from '../../../../src/game/rules/run.ts';

const flocks = Array.from({ length: 150 }, (_, i) => windUpsOn(createCourse(classic, `curve ${i}`)));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each([
  [1, 6, 14],
  [3, 17, 20.5],
  [10, 24.5, 26],
  [40, 28.5, 29.5],
])('a score of %i outflies %d to %d of them, wherever it ends', (score, least, most) => {
  // A Classic bird flies one pixel a tick.
  for (const ticks of [gateDistance(score - 1) + 1, gateDistance(score) - 1]) {
    const count = mean(flocks.map((windUps) => windUps.filter((each) => each.isDownBefore(ticks)).length));
    expect(count).toBeGreaterThan(least);
    expect(count).toBeLessThan(most);
  }
});

test.each([classic, rush])(
  'in $id their flaps replay to the same crash, which a tie does not outfly',
  (mode) => {
    const course = createCourse(mode, 'tin');
    for (const windUp of windUpsOn(course)) {
      expect(windUp.isDownBefore(1e6)).toBe(true);
      const { tick } = replay(course, windUp.flyer.flaps);
      expect([windUp.isDownBefore(tick), windUp.isDownBefore(tick + 1)]).toEqual([false, true]);
    }
  },
);

test('the name alone decides where they are, however the tick was reached', () => {
  const placesAfter = (name, ticks) =>
    windUpsOn(createCourse(classic, name)).map((windUp) => {
      for (const tick of ticks) windUp.moveTo(tick);
      const { distance, y } = windUp.flyer.position(1);
      return [distance, y];
    });
  const direct = placesAfter('tin', [900]);
  expect(
    placesAfter(
      'tin',
      Array.from({ length: 451 }, (_, i) => 2 * i),
    ),
  ).toEqual(direct);
  expect(placesAfter('tin', [5000, 3, 700, 2000, 900])).toEqual(direct);
  expect(placesAfter('lead', [900])).not.toEqual(direct);
});

test('each bonks within a phone’s view, and those at the first pipe do so over more than a second', () => {
  const bonks = windUpsOn(createCourse(classic, 'bonks'))
    .filter((windUp) => windUp.isDownBefore(900))
    .map((windUp) => {
      let tick = 0;
      while (!windUp.isDownBefore(windUp.tickShownAt(tick))) tick++;
      return { tick, crash: windUp.crash };
    });
  const first = bonks.filter(({ crash }) => crash.tick > 440 && crash.tick < 530).map(({ tick }) => tick);
  expect(bonks.filter(({ tick, crash }) => crash.tick - tick > 198)).toEqual([]);
  expect(Math.max(...first) - Math.min(...first)).toBeGreaterThan(120);
});
