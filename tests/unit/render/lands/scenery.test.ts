import { expect, test } from 'vitest';
import { classic } from '../../../../src/game/modes/classic.ts';
import { flightHome, stageCourse } from '../../../../src/game/modes/journey.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { SCENERY, STORM, sceneryOf } from '../../../../src/render/lands/scenery.ts';

const ALL = [...Object.values(SCENERY), STORM];

test('a stage shows its land, Rush the storm, and Classic neither', () => {
  for (const land of LANDS)
    expect(sceneryOf(stageCourse({ land, gates: [{ y: 200, opening: 120 }], pieces: [] }), 0).layers).toBe(
      SCENERY[land].layers,
    );
  expect(sceneryOf(createCourse(rush, 'a'))).toBe(STORM);
  expect(sceneryOf(createCourse(classic, 'a'))).toBeUndefined();
});

test('the flight home goes back through every land', () => {
  const course = flightHome();
  const grounds = course.stage.gates.map((_, gate) => sceneryOf(course, gateDistance(gate)).ground);
  expect([...new Set(grounds)]).toEqual(LANDS.toReversed().map((land) => SCENERY[land].ground));
});

test('every layer is slower than the one in front, and than the ground', () => {
  for (const { layers } of ALL) {
    const paces = [...layers.map(([, , pace]) => pace), 1];
    expect(paces).toEqual([...new Set(paces)].sort((a, b) => a - b));
  }
});

test('each sky has a key of its own, so that it is repainted on arrival', () => {
  expect(new Set(ALL.map(({ daylight }) => daylight.key)).size).toBe(ALL.length);
});
