/** Proves Migration and the Daily. Both are made of parts whose tables and safe lines are worked out only once. */

import assert from 'node:assert/strict';
import { createRandom } from '../../src/engine/random.ts';
import { dateOfDay, dayOfDate } from '../../src/game/calendar/dates.ts';
import { newDaily } from '../../src/game/calendar/days.ts';
import { editions } from '../../src/game/content/generators.ts';
import { tryFrom } from '../../src/game/flight/try.ts';
import { dailyParts } from '../../src/game/migration/daily-stage.ts';
import type { LegPlan } from '../../src/game/migration/edition.ts';
import { DRILLS, drillStage } from '../../src/game/migration/edition-1/drills.ts';
import { Flyway } from '../../src/game/migration/flyway.ts';
import { Layouts } from '../../src/game/migration/layouts.ts';
import { roadsTaken } from '../../src/game/migration/roads.ts';
import { afterJoin, narrowed } from '../../src/game/migration/stretch.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { migrationWith } from '../../src/game/modes/migration.ts';
import { corridorOf } from '../../src/game/pilots/corridor.ts';
import { solvePerfectly } from '../../src/game/pilots/solver.ts';
import { type Course, createCourse, freshCourse } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { startRun } from '../../src/game/rules/run.ts';
import type { Layout } from '../../src/game/stages/layout.ts';
import { sectionsOver } from '../../src/game/stages/sections.ts';
import { solveByRoad } from '../support/by-road.ts';
import { proveFlight, proveRestarts } from './proofs.ts';

const MOST_NARROWING = 20;
const TWO_ROUNDS = 10;
const FIRST_DAILY = dayOfDate('2027-01-05');
/** Edition 1 has far fewer parts. */
const EDITION_1_SHARE = 0.1;

/** A restart depends only on its own section, so those of a layout that is among `proved` are skipped. */
function proveMigration(course: Course, proved: Set<Layout>): void {
  const { terrain } = course;
  assert(terrain instanceof Flyway);
  const gates = terrain.leg(TWO_ROUNDS).from;
  for (const road of ['calm', 'rich'] as const) {
    const flaps = proveFlight(course, gates, solveByRoad(course, gates, road));
    const taken = roadsTaken([tryFrom(startRun(course), flaps)], gates);
    assert(
      taken.length && taken.every(({ kind }) => kind === road),
      `"${course.name}" left the ${road} road`,
    );
  }
  for (const { layout, shift } of sectionsOver(terrain, 0, gateDistance(gates - 1))) {
    if (!proved.has(layout))
      proveRestarts(course, shift + 1, shift + layout.gates.length, corridorOf(course));
    proved.add(layout);
  }
}

export function soakMigrations(seed: number, count: number): string {
  const [mode, random, proved] = [
    migrationWith(new Layouts(Infinity)),
    createRandom(seed),
    new Set<Layout>(),
  ];
  const earlier = Math.ceil(count * EDITION_1_SHARE);
  for (let i = 0; i < count; i++) proveMigration(freshCourse(mode, random), proved);
  for (let i = 0; i < earlier; i++) proveMigration(createCourse(mode, `${seed} ${i}`), proved);
  return `${count} Migrations of two rounds, and ${earlier} of edition 1, passed by both roads`;
}

/** Each alone, after the narrowest gate that can come before it: for every seed, and from every restart. */
export function soakStretches(): string {
  const stretches = new Set(editions.flatMap((edition) => edition.stretches));
  const stages = [...stretches].flatMap(({ id, stage: untitled, form }) => {
    const stage = { ...untitled, title: id };
    return form ? stage : [stage, narrowed(stage, MOST_NARROWING)];
  });
  const drills = [...DRILLS.keys()].flatMap((place) =>
    [1, 2, 3].map((attacks) => drillStage(place, attacks)),
  );
  for (const stage of [...stages, ...drills]) {
    const course = stageCourse({ ...afterJoin(stage), title: stage.title });
    proveFlight(course, course.gates, solvePerfectly(course));
    proveRestarts(course, 0, course.gates, corridorOf(course));
  }
  return `${stretches.size} stretches and ${drills.length} drills passed for every seed, at their widest and narrowest`;
}

function* overAndOver(plan: LegPlan): Generator<LegPlan, never> {
  for (;;) yield plan;
}

/** Each day's own stage is flown. Only the line that the solver tries first comes from its parts. */
export function soakDailies(days: number): string {
  const layouts = new Layouts(Infinity);
  for (let day = 0; day < days; day++) {
    const date = dateOfDay(FIRST_DAILY + day);
    const course = newDaily(date);
    const parts = dailyParts(date).filter(({ gates }) => gates.length);
    const corridor = corridorOf({
      ...course,
      terrain: new Flyway(overAndOver({ land: 'town', parts }), layouts),
    });
    proveFlight(course, course.gates, solveByRoad(course, course.gates, 'calm', corridor));
    proveRestarts(course, 0, course.gates, corridor);
  }
  return `${days} Dailies passed, from the start and from every restart`;
}
