import { expect, test } from 'vitest';
import { daylightAt } from '../../../src/render/daylight.ts';

test('day turns to dusk and night, and the light on the pipes stays bright', () => {
  expect([0, 14, 25, 48].map((hour) => daylightAt(hour, false).night)).toEqual([0, 0.2, 1, 0]);
  for (let hour = 0; hour < 48; hour += 0.1)
    expect(Math.min(...daylightAt(hour, false).near.match(/\d+/g))).toBeGreaterThan(200);
});
