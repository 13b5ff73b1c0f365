import { expect, test } from 'vitest';
import { MapTrail } from '../../../../src/scenes/journey/trail.ts';

test.each([
  ['a 21st stage', [4, 8, 12, 16, 21]],
  ['a sixth land', [4, 8, 12, 16, 20, 23]],
])('with %s, every stage and nest has a place of its own, up the map and inside it', (_, lastStages) => {
  const trail = new MapTrail(lastStages);
  const places = trail.lands.flatMap(({ stages }, land) => [
    ...stages.map((number) => trail.placeOfStop(number)),
    trail.placeOfNest(land),
  ]);
  const heights = places.map((place) => trail.pointAt(place).y);
  expect(places).toEqual([...Array(lastStages.at(-1) + lastStages.length).keys()]);
  expect(heights.filter((y, index) => !(y > 0 && y <= (heights[index - 1] ?? trail.height) - 32))).toEqual(
    [],
  );
  expect(trail.placeOfStop(lastStages.at(-1) + 1)).toBe(trail.lastPlace);
});
