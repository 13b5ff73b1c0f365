import { expect, test } from 'vitest';
import { completed } from '../../../../src/engine/slices.ts';
import { editions } from '../../../../src/game/content/generators.ts';
import { scoring } from '../../../../src/game/flight/flight.ts';
import { judge } from '../../../../src/game/flight/judge.ts';
import { Layouts } from '../../../../src/game/migration/layouts.ts';
import { migration, migrationWith } from '../../../../src/game/modes/migration.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { TOOK_SEED } from '../../../../src/game/rules/bird-state.ts';
import { createCourse, freshCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { replay, startRun, step } from '../../../../src/game/rules/run.ts';
import { isGiant, piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { worldX } from '../../../../src/game/stages/pieces/kind.ts';
import { sectionsOver, startOf } from '../../../../src/game/stages/sections.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { flightsHash, flywayHash, ticksHash } from '../../../support/golden.ts';
import { fixture, flyerOn, goingForEggs } from '../../../support/runs.ts';

const course = createCourse(migration, 'look');
const sectionsOf = ({ terrain }, from, to) =>
  sectionsOver(terrain, gateDistance(terrain.leg(from).from), gateDistance(terrain.leg(to).to - 1));

test('each round goes through the five lands, of about twenty gates and a giant, and repeats no stretch', () => {
  for (let seed = 0; seed < 200; seed++) {
    const each = createCourse(migration, `round ${seed}`);
    for (let round = 0; round < 4; round++) {
      const sections = sectionsOf(each, 5 * round, 5 * round + 4);
      const giants = sections.filter(({ layout }) => layout.pieces.some(isGiant));
      const heights = sections.map(({ layout }) => layout.gates.map(({ y, shape }) => `${y}${shape}`).join());
      expect(giants.map(({ land, layout }) => [land, layout.pieces[0].attacks])).toEqual(
        LANDS.map((land) => [land, Math.min(round + 1, 3)]),
      );
      expect(new Set(heights).size).toBe(sections.length);
      const before = giants.map(({ shift }, land) => shift + 1 - each.terrain.leg(5 * round + land).from);
      expect(before.filter((gates) => gates < 18 || gates > 25)).toEqual([]);
    }
  }
});

test('the name alone makes the course, in whatever order its gates are asked for', () => {
  const [forwards, backwards] = [0, 1].map(() => createCourse(migration, 'unit').terrain);
  backwards.gapY(900, 0);
  const gaps = (terrain) => Array.from({ length: 300 }, (_, gate) => terrain.gapY(gate, gateDistance(gate)));
  expect(gaps(backwards)).toEqual(gaps(forwards));
  expect(gaps(createCourse(migration, 'other').terrain)).not.toEqual(gaps(forwards));
});

test('a fresh name carries its edition, and one from a later edition is refused as newer', () => {
  expect(freshCourse(migration, () => 0.5).name).toMatch(RegExp(`^~${editions.length}\\.\\w+$`));
  expect(() => createCourse(migration, `~${editions.length + 1}.abc`)).toThrow('link-newer');
});

test('three crashes end a run that takes no egg, and later inputs count for nothing', () => {
  const taps = Array.from({ length: 20 }, (_, i) => i * 500);
  expect(judge(course, taps).crashes).toBe(3);
  const { score, crashes } = completed(scoring(course, taps));
  expect([score, crashes]).toEqual([0, undefined]);
});

test('an egg is one more life, and stays taken after a crash', () => {
  const flaps = goingForEggs(course, 25);
  const { followers, seeds, score, tick } = replay(course, flaps);
  expect([followers, seeds.length > 0]).toEqual([2 + seeds.length, true]);
  const inputs = [...flaps, ...Array.from({ length: 12 }, (_, i) => tick + i * 400)];
  const ghost = flyerOn(course, inputs);
  ghost.seek(Infinity);
  expect(ghost.run).toMatchObject({ followers: 0, lost: followers, seeds });
  expect(ghost.run.score).toBeGreaterThanOrEqual(score);
});

test('eggs hatch up to seven followers', () => {
  const [section] = sectionsOf(course, 0, 0);
  const [egg] = piecesOf(section.layout.pieces, 'seed');
  const tick = startOf(section) + worldX(egg);
  const after = [6, 7].map((followers) => {
    const run = { ...startRun(course), tick, distance: tick, y: egg.y, score: egg.gate - 1, followers };
    return [step(run, false) & TOOK_SEED, run.followers];
  });
  expect(after).toEqual([
    [TOOK_SEED, 7],
    [TOOK_SEED, 7],
  ]);
});

test('a ghost far along a long try is where a flight from the start would be', () => {
  const flaps = solve(course, 24);
  const ghost = flyerOn(course, flaps);
  const run = startRun(course);
  while (run.tick < 3700) step(run, flaps.includes(run.tick));
  expect(ghost.runAt(3700)).toEqual(run);
});

test('edition 1 is as it was released: its stretches, its giants and the way that they are put together', () => {
  const roomy = migrationWith(new Layouts(Infinity));
  const courses = Array.from({ length: 12 }, (_, i) => createCourse(roomy, `golden é🐦 ${i}`));
  expect({ ticks: ticksHash(courses), flights: flightsHash(courses), flyway: flywayHash(courses) }).toEqual(
    JSON.parse(fixture('rules-migration-v1.json')).migration,
  );
});
