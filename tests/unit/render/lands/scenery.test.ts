import { expect, test, vi } from 'vitest';
import places from '../../../../assets/scenery/places.json';
import { classic } from '../../../../src/game/modes/classic.ts';
import { flightHome, journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { GROUND_Y } from '../../../../src/game/rules/constants.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { STAGES } from '../../../../src/game/stages/journey/index.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { Backdrops } from '../../../../src/render/lands/backdrops.ts';
import { clearestPlace, sightOn } from '../../../../src/render/lands/landmark.ts';
import { LANDMARKS } from '../../../../src/render/lands/landmarks.ts';
import { SCENERY, STORM, stageScenery } from '../../../../src/render/lands/scenery.ts';
import { artOfCourse } from '../../../../src/render/lands/scenery-art.ts';
import { fitView } from '../../../../src/render/view.ts';

vi.mock('../../../../src/canvas/display.ts', () => ({ Layer: class {} }));

const ALL = [...Object.values(SCENERY), STORM, ...STAGES.map(stageScenery)];
const LAYER_HEIGHT = 50;

function sceneryOf(course, camera = 0, reducedMotion = false) {
  const sheet = { size: () => ({ height: LAYER_HEIGHT }) };
  return new Backdrops({
    camera,
    pan: 0,
    display: { view: fitView(390, 844, 3) },
    sheet,
    reducedMotion,
  }).sceneryOf(course);
}

/** From the town into the night of the last land, a frame at a time. */
function acrossBorder(reducedMotion) {
  const course = stageCourse(
    parseStage(`town${'\n200 120'.repeat(6)} border land=5${'\n200 120'.repeat(6)}`),
  );
  return Array.from({ length: 785 }, (_, frame) =>
    sceneryOf(course, gateDistance(0) + 2 * frame, reducedMotion),
  );
}

test('a stage shows its land, Rush the storm, and Classic neither', () => {
  for (const land of LANDS)
    expect(sceneryOf(stageCourse({ land, gates: [{ y: 200, opening: 120 }], pieces: [] })).layers).toBe(
      SCENERY[land].layers,
    );
  expect(sceneryOf(createCourse(rush, 'a'))).toBe(STORM);
  expect(sceneryOf(createCourse(classic, 'a'))).toBeUndefined();
});

test('each stage of the Journey has a sky and a landmark of its own, and loads them', () => {
  const courses = STAGES.map((_, index) => journeyCourse(index + 1));
  const sights = courses.map((course) => sightOn(course, course.terrain, 0)[0]);
  expect(new Set(courses.map((course) => `${sceneryOf(course).daylight.zenith}`)).size).toBe(STAGES.length);
  expect(new Set(sights).size).toBe(STAGES.length);
  for (const [index, course] of courses.entries())
    expect(artOfCourse(course).flatMap((name) => Object.keys(places[name] ?? {}))).toEqual(
      expect.arrayContaining([sights[index], 'snowfall']),
    );
});

test('a landmark stands where no form or flood hides it', () => {
  const gates = Array(12).fill({ y: 200, opening: 120 });
  const placeWith = (...pieces) => clearestPlace({ gates, pieces });
  expect(placeWith()).toBe(gateDistance(5.5));
  expect(placeWith({ kind: 'bat', gate: 2, gates: 7 })).toBe(gateDistance(10));
  expect(placeWith({ kind: 'tide', gate: 0, gates: 12 })).toBe(gateDistance(12));
});

test('Migration passes landmarks of the land that it is in', () => {
  const course = createCourse(migration, 'a');
  for (let lap = 0; lap < 5; lap++) {
    const [sprite, distance] = sightOn(course, course.terrain, lap);
    const { stage } = STAGES.find(({ id }) => LANDMARKS[id] === sprite);
    expect(sceneryOf(course, distance).ground).toBe(SCENERY[stage.land].ground);
  }
});

test('the flight home goes back through every land', () => {
  const course = flightHome();
  const grounds = course.stage.gates.map((_, gate) => sceneryOf(course, gateDistance(gate)).ground);
  expect([...new Set(grounds)]).toEqual(LANDS.toReversed().map((land) => SCENERY[land].ground));
});

test('at a border the sky turns by small steps, and a layer changes only while it is out of sight', () => {
  const frames = acrossBorder(false);
  expect([frames[0].layers, frames.at(-1).layers]).toEqual([SCENERY.town.layers, SCENERY.aurora.layers]);
  for (const [index, { daylight, layers }] of frames.slice(1).entries()) {
    const before = frames[index];
    expect(Math.abs(daylight.horizon[1] - before.daylight.horizon[1])).toBeLessThan(10);
    for (const [depth, [sprite, bottom]] of layers.entries())
      if (sprite !== before.layers[depth][0])
        expect(bottom < 0 || bottom > GROUND_Y + 2 * LAYER_HEIGHT - 1, sprite).toBe(true);
  }
});

test('a pipe is of the land that it stands in, from either side of the border', () => {
  const frames = acrossBorder(false);
  for (const { pipe } of [frames[300], frames[480]])
    expect([pipe(4), pipe(5)]).toEqual(['pipe', 'auroraPipe']);
});

test('under reduced motion no layer rises or sinks at a border', () => {
  const layers = new Set(acrossBorder(true).flatMap(({ layers }) => layers.map(String)));
  expect(layers.size).toBe(8);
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
