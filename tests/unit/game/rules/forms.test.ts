import { expect, test } from 'vitest';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { CAME_TO_REST, CHANGED_FORM, CRASHED, SMASHED_CRATE } from '../../../../src/game/rules/bird-state.ts';
import { formAt } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { copyRun, fly, step } from '../../../../src/game/rules/run.ts';
import { cratesOf } from '../../../../src/game/stages/pieces/crates.ts';
import { BED_Y, SURFACE_Y, TOP_Y } from '../../../../src/game/stages/room.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';

const FORMS = ['rocket', 'diver', 'bat'];
const skies = (count) => '230 sky '.repeat(count);
/** The form begins at gate 1, and `rows` are the gates after that. */
const courseOf = (form, rows = skies(6), gates = 4) =>
  stageCourse(parseStage(`town 230 sky 230 sky ${form} gates=${gates} ${rows}`));

/** A bird one tick before it takes the form. */
const atThePortal = (course, y = 230) =>
  Object.assign(restartPoint(course, 1), { tick: gateDistance(1), distance: gateDistance(1), score: 2, y });

/** The events of each tick. */
function glide(run, ticks) {
  return Array.from({ length: ticks }, () => (run.ending ? 0 : step(run, false)));
}

const count = (events, kind) => events.filter((each) => each & kind).length;

test.each(FORMS)('a %s lasts from just past its gate for so many gates, and ends in a free flap', (form) => {
  const course = courseOf(form);
  const run = atThePortal(course);
  const changes = [];
  while (changes.length < 2)
    if (step(run, false) & CHANGED_FORM)
      changes.push([run.tick, run.form.name, formAt(course, run.tick).name]);
  expect(changes).toEqual([
    [gateDistance(1) + 1, form, form],
    [gateDistance(5) + 1, 'bird', 'bird'],
  ]);
  expect([run.direction, run.velocity, run.isResting]).toEqual([1, -324, false]);
});

test.each([
  ['rocket', TOP_Y + 10],
  ['diver', SURFACE_Y + 10],
  ['bat', 340],
])('left alone, a %s comes to rest unharmed, from any height', (form, restingY) => {
  for (const y of [-30, 100, 230, 380]) {
    const run = atThePortal(courseOf(form), y);
    const events = glide(run, 600);
    expect([run.ending, run.isResting, run.y]).toEqual([0, true, restingY]);
    if (y > 0) expect(count(events, CAME_TO_REST)).toBe(1);
  }
});

test('a rocket climbs at 45°, and each press turns it', () => {
  const run = atThePortal(courseOf('rocket'));
  const heights = [1, 51, 151, 201].map((ticks) => {
    const presses = [51, 151].map((after) => gateDistance(1) + after);
    return fly(run, presses, gateDistance(1) + ticks).y;
  });
  expect(heights.map((y) => Math.round(y - heights[0]))).toEqual([0, -50, 50, 0]);
});

test('the ground ends a rocket, but the sea’s bed only stops a diver', () => {
  const rocket = fly(atThePortal(courseOf('rocket')), [gateDistance(1) + 5]);
  const mashing = Array.from({ length: 40 }, (_, i) => gateDistance(1) + 10 * i);
  const diver = fly(atThePortal(courseOf('diver')), mashing, mashing.at(-1));
  expect([rocket.ending, rocket.form.name, diver.ending, diver.y]).toEqual([
    CRASHED,
    'rocket',
    0,
    BED_Y - 10,
  ]);
});

test('a bat swaps between floor and roof, and hugs both over any hill; a cave has no pipes', () => {
  const course = courseOf('bat', `230 200 120 100 tunnel 330 100 200 160 ${skies(2)}`);
  for (const presses of [[], [gateDistance(2) - 70]]) {
    const run = fly(atThePortal(course), presses, gateDistance(2));
    const heights = [2, 3, 4, 5].map((gate) => {
      while (run.tick < gateDistance(gate)) {
        step(run, false);
        expect(run.isResting).toBe(true);
      }
      return run.y;
    });
    expect(heights).toEqual(presses.length ? [140, 80, 290, 130] : [320, 160, 370, 270]);
  }
});

test('each bird smashes the crates that it touches, once, and flies on as if they were not there', () => {
  const [bare, walled] = ['', 'crates x=-78 y=208 rows=16 columns=2'].map((crates) =>
    atThePortal(courseOf('rocket', `230 sky ${crates} ${skies(5)}`)),
  );
  const other = copyRun(walled);
  glide(bare, 157);
  expect(count(glide(walled, 157), SMASHED_CRATE)).toBeGreaterThan(2);
  const smashed = cratesOf(walled.course.stage.pieces[1], 1).filter(({ id }) => walled.crates.includes(id));
  expect([walled.y, other.crates, smashed.length]).toEqual([bare.y, [], walled.crates.length]);
  // The rocket's line runs through the portal at 45°.
  for (const { x, y } of smashed) expect(Math.abs(x - gateDistance(1) + y - 230)).toBeLessThan(54);
});

test.each([
  ['diver', 'jellyfish x=0 y=80 count=2 travel=0 phase=0', CRASHED],
  ['diver', 'jellyfish x=0 y=200 count=2 travel=0 phase=0', 0],
  ['bat', 'spikes x=-40 height=30 count=1', CRASHED],
  ['bat', 'spikes x=-40 height=-30 count=1', 0],
])('a resting %s that comes to %s ends with %i', (form, piece, ending) => {
  const run = atThePortal(courseOf(form, `${skies(2)} 230 sky ${piece} ${skies(3)}`));
  expect(fly(run, [], gateDistance(5)).ending).toBe(ending);
});

test.each([
  ['rocket', '300 200 above', 230, 1],
  ['rocket', '150 200 below', 230, -1],
  ['diver', '230 sky', 208, 1],
  ['bat', '230 200 spikes x=-100 height=40 count=8', 230, -1],
  ['bat', '230 200 spikes x=-100 height=-40 count=8', 230, 1],
])('a %s that restarts before “%s” waits at %i, and its first press sends it %i', (form, next, y, way) => {
  const run = restartPoint(courseOf(form, `230 sky ${next} ${skies(4)}`), 3);
  expect([run.form.name, run.y]).toEqual([form, y]);
  expect([step(run, true) & CHANGED_FORM, Math.sign(run.velocity)]).toEqual([0, way]);
});

test('a restart in a portal is in the form that lies ahead', () => {
  const course = courseOf('diver');
  expect([1, 2, 5, 6].map((score) => restartPoint(course, score).form.name).join(' ')).toBe(
    'bird diver diver bird',
  );
});
