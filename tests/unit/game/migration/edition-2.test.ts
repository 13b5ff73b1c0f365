import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { dateOfDay, dayOfDate } from '../../../../src/game/calendar/dates.ts';
import { dailyStage } from '../../../../src/game/migration/daily-stage.ts';
import { edition2 } from '../../../../src/game/migration/edition-2/index.ts';
import { STRETCHES_2 } from '../../../../src/game/migration/edition-2/stretches.ts';
import { Flyway } from '../../../../src/game/migration/flyway.ts';
import { Layouts } from '../../../../src/game/migration/layouts.ts';
import { freshMigration, landsReached } from '../../../../src/game/migration/reached.ts';
import { gatesIn } from '../../../../src/game/migration/stretch.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { terrainFeats } from '../../../../src/game/progress/terrain-feats.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { startRun, step } from '../../../../src/game/rules/run.ts';
import { applied, EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { fightStage } from '../../../../src/game/stages/giants/fights.ts';
import { attacksOf, giantOf, numbersIn } from '../../../../src/game/stages/giants/plans.ts';
import { JOURNEY } from '../../../../src/game/stages/journey/index.ts';
import { isGiant, seedsIn } from '../../../../src/game/stages/pieces/index.ts';
import { worldX } from '../../../../src/game/stages/pieces/kind.ts';
import { startOf } from '../../../../src/game/stages/sections.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { flightsHash, legsHash, ticksHash } from '../../../support/golden.ts';
import { fixture } from '../../../support/runs.ts';

const outlineOf = ({ gates, pieces }) =>
  `${gates.map(({ y, shape }) => y + (shape ?? ''))} ${pieces.find(({ kind }) => kind !== 'seed')?.kind}`;
const KNOWN = new Map(
  Object.entries(STRETCHES_2).flatMap(([role, all]) =>
    all.map(({ id, grade, stage }) => [outlineOf(stage), { id, grade, role }]),
  ),
);
const stretchesIn = (legs) =>
  legs.flatMap(({ parts }) => parts.flatMap((part) => KNOWN.get(outlineOf(part)) ?? []));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Two rounds of each. */
const COURSES = Array.from({ length: 200 }, (_, seed) => {
  const legs = edition2.legs(seed);
  return Array.from({ length: 10 }, () => legs.next().value);
});

test('each round has every land once, in an order of its own, and none comes twice running', () => {
  const orders = COURSES.map((legs) => legs.map(({ land }) => land));
  for (const lands of orders) {
    expect([new Set(lands.slice(0, 5)).size, new Set(lands.slice(5)).size]).toEqual([5, 5]);
    expect(lands[4]).not.toBe(lands[5]);
  }
  expect(new Set(orders.map((lands) => `${lands.slice(0, 5)}`)).size).toBeGreaterThan(80);
});

test('each land has a form, a run of forks and its own giant, and ends on the border of the next', () => {
  for (const legs of COURSES)
    for (const [index, { land, parts }] of legs.slice(0, -1).entries()) {
      const roles = stretchesIn([{ parts }]).map(({ role }) => role);
      const [fight, border] = parts.slice(-2).map(({ pieces }) => pieces[0]);
      expect(roles.filter((role) => role === 'form' || role === 'forks').sort()).toEqual(['forks', 'form']);
      expect([LANDS[fight.giant - 1], LANDS[border.land - 1]]).toEqual([land, legs[index + 1].land]);
    }
});

test('it breathes: a form, a calm road or a rare event begins about every 25 gates', () => {
  const legs = COURSES.flat();
  const treats = stretchesIn(legs).filter(({ role }) => role !== 'flapping');
  expect(gatesIn(legs.flatMap(({ parts }) => parts)) / treats.length).toSatisfy(
    (gates) => gates > 20 && gates < 30,
  );
});

test('every stretch is used, and none twice in two lands running', () => {
  // The gentlest come only in a first land.
  const firstLegs = Array.from({ length: 1500 }, (_, seed) => edition2.legs(seed).next().value);
  expect(new Set(stretchesIn([...firstLegs, ...COURSES.flat()])).size).toBe(
    Object.values(STRETCHES_2).flat().length,
  );
  for (const legs of COURSES)
    for (let first = 0; first < 9; first++) {
      const met = stretchesIn(legs.slice(first, first + 2));
      expect(new Set(met).size).toBe(met.length);
    }
});

test('it opens gently in many ways, and grows harder by the gates flown, whatever the land', () => {
  const openers = COURSES.map((legs) => stretchesIn(legs)[0]);
  expect([new Set(openers).size > 25, Math.max(...openers.map(({ grade }) => grade))]).toEqual([true, 2]);
  const gradeOf = (leg, land) =>
    mean(
      stretchesIn(COURSES.map((legs) => legs[leg]).filter((each) => each.land === land))
        .filter(({ role }) => role === 'flapping')
        .map(({ grade }) => grade),
    );
  const [early, middle, late] = [0, 1, 3].map((leg) => LANDS.map((land) => gradeOf(leg, land)));
  expect([Math.max(...early) < Math.min(...middle), Math.max(...middle) < Math.min(...late)]).toEqual([
    true,
    true,
  ]);
});

/** The tests of fights try every dumb way on each row of each giant's table, as `fightStage` lays it out. */
test('every fight of a Migration or a Daily is laid out from those rows, and a giant draws them all', () => {
  const saturdays = Array.from({ length: 40 }, (_, week) =>
    dailyStage(dateOfDay(dayOfDate('2027-01-09') + 7 * week)),
  );
  const openings = new Set();
  for (const { gates, pieces } of [...COURSES.flat().flatMap(({ parts }) => parts), ...saturdays])
    for (const fight of pieces.filter(isGiant)) {
      const [name, numbers] = [giantOf(fight), numbersIn(fight)];
      const expected = fightStage('town', name, fight.strength, numbers).gates;
      expect(gates.slice(fight.gate, fight.gate + expected.length)).toEqual(expected);
      expect(new Set(numbers).size).toBe(numbers.length);
      openings.add(attacksOf(name)[numbers[0] - 1]);
    }
  expect(openings.size).toBe(20);
});

/** The followers of a bird that is put on each of a part's seeds in turn. */
function followersAlong(part) {
  const legs = { next: () => ({ value: { land: 'town', parts: [part] } }) };
  const terrain = new Flyway(legs, new Layouts(1));
  const run = startRun({ ...createCourse(migration, ''), terrain });
  const section = terrain.sectionAt(0);
  return seedsIn(section.layout.pieces).map((seed) => {
    const tick = startOf(section) + worldX(seed);
    for (const _again of [0, 1]) step(Object.assign(run, { tick, distance: tick, y: seed.y }), false);
    return run.followers;
  });
}

test('a weak spot is not an egg, but a knock-out frees one follower, and a golden egg hatches three', () => {
  expect(followersAlong(fightStage('town', 'crane', 1, [2, 3, 1]))).toEqual([2, 2, 3]);
  expect(followersAlong(STRETCHES_2.rare[0].stage)).toEqual([5]);
});

const firstLands = (save) =>
  new Set(
    Array.from({ length: 30 }, (_, seed) => freshMigration(save, createRandom(seed)).terrain.leg(0).land),
  );

test('a fresh course begins in a land that the player has reached, and a newcomer’s in the town', () => {
  const feathers = Object.fromEntries(JOURNEY.slice(0, 4).map(({ id }) => [id, 1]));
  expect(firstLands(EMPTY_SAVE)).toEqual(new Set(['town']));
  expect(firstLands({ ...EMPTY_SAVE, feathers })).toEqual(new Set(['town', 'coast']));
  expect(firstLands({ ...EMPTY_SAVE, counts: { lands: 2 } })).toEqual(new Set(['town', 'coast', 'desert']));
});

test('a flight adds the lands that it came to, and keeps those reached in edition 1', () => {
  const seed = [...Array(50).keys()].find((each) => {
    const { terrain } = createCourse(migration, `~2.${each}`);
    return terrain.leg(0).land === 'town' && terrain.leg(1).land === 'aurora';
  });
  const course = createCourse(migration, `~2.${seed}`);
  const after = (save, score) =>
    landsReached(applied(save, terrainFeats(course, { score, crashGates: [], seeds: [] })));
  const border = course.terrain.leg(1).from;
  expect([after(EMPTY_SAVE, border - 1), after(EMPTY_SAVE, border)]).toEqual([['town'], ['town', 'aurora']]);
  expect(after({ ...EMPTY_SAVE, counts: { lands: 1 } }, border)).toEqual(['town', 'coast', 'aurora']);
});

test('a fresh course does not open as the last one did', () => {
  const opening = ({ terrain }) => outlineOf(terrain.sectionAt(0).layout);
  const last = freshMigration(EMPTY_SAVE, () => 0.5);
  expect(opening(freshMigration(EMPTY_SAVE, () => 0.5, last))).not.toBe(opening(last));
});

test('edition 2 is as it was released: its stretches, its fights and the way that they are put together', () => {
  const courses = Array.from({ length: 4 }, (_, i) => createCourse(migration, `~2.golden é🐦 ${i}`));
  expect(
    { ticks: ticksHash(courses), flights: flightsHash(courses), legs: legsHash(COURSES) },
    'Never change these hashes. Add an edition: see "Adding a stretch" in docs/migration.md.',
  ).toEqual(JSON.parse(fixture('rules-migration-v2.json')).migration);
});
