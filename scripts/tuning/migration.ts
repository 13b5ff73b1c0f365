/** How far simulated players get in Migration, and how much of it is new to them. */

import { createRandom } from '../../src/engine/random.ts';
import { Layouts } from '../../src/game/migration/layouts.ts';
import { freshMigration } from '../../src/game/migration/reached.ts';
import { migrationWith } from '../../src/game/modes/migration.ts';
import { plannerFor } from '../../src/game/pilots/path-planner.ts';
import { terrainFeats } from '../../src/game/progress/terrain-feats.ts';
import { TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import { type Course, createCourse, freshCourse } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { FIRST_FOLLOWERS } from '../../src/game/rules/run.ts';
import { applied, EMPTY_SAVE } from '../../src/game/save/save.ts';
import type { Layout } from '../../src/game/stages/layout.ts';
import { isGiant } from '../../src/game/stages/pieces/index.ts';
import { sectionsOver } from '../../src/game/stages/sections.ts';
import { median } from './measure.ts';
import { flyThrough, type Player } from './players.ts';

/** It forgets no layout, so each is planned only once. */
const MIGRATION = migrationWith(new Layouts(Infinity));
const RUNS = 10;

export interface Migrations {
  /** Medians. */
  seconds: number;
  gates: number;
  /** Followers gained, from eggs and knock-outs. */
  hatched: number;
  /** The share of flights that reach the first giant. */
  meetsGiant: number;
}

function layoutsMet({ terrain }: Course, score: number): Layout[] {
  return terrain ? sectionsOver(terrain, 0, gateDistance(score)).map(({ layout }) => layout) : [];
}

/** One flight on each of so many fresh courses. */
export function migrations(player: Player, seeksEggs: boolean, count: number): Migrations {
  const flights = Array.from({ length: count }, (_, seed) => {
    const random = createRandom(seed);
    const course = freshCourse(MIGRATION, random);
    const figures = flyThrough(player, course, random, plannerFor(course, seeksEggs));
    return {
      ...figures,
      meetsGiant: layoutsMet(course, figures.score).some(({ pieces }) => pieces.some(isGiant)),
    };
  });
  const middle = (values: number[]): number => median(values.sort((a, b) => a - b));
  return {
    seconds: Math.round(middle(flights.map(({ ticks }) => ticks)) / TICKS_PER_SECOND),
    gates: middle(flights.map(({ score }) => score)),
    hatched: middle(flights.map(({ crashes }) => crashes - FIRST_FOLLOWERS - 1)),
    meetsGiant: flights.filter(({ meetsGiant }) => meetsGiant).length / count,
  };
}

/** Its heights and shapes tell a stretch from any other, however it is narrowed. Giants and borders are not stretches. */
function stretchIn({ gates, pieces }: Layout): string[] {
  const isStretch = !pieces.some((piece) => isGiant(piece) || piece.kind === 'border');
  return isStretch ? [gates.map(({ y, shape }) => `${y}${shape}`).join()] : [];
}

/** Of the stretches in so many newcomers' tenth runs, the share that they had not met in the nine before. */
export function newInTenthRun(player: Player, newcomers: number): number {
  const isNew = Array.from({ length: newcomers }, (_, seed) => {
    const random = createRandom(seed);
    let save = EMPTY_SAVE;
    let course: Course | undefined;
    const runs = Array.from({ length: RUNS }, () => {
      course = createCourse(MIGRATION, freshMigration(save, random, course).name);
      const figures = flyThrough(player, course, random, plannerFor(course));
      save = applied(save, terrainFeats(course, figures));
      return layoutsMet(course, figures.score).flatMap(stretchIn);
    });
    const known = runs.slice(0, -1).flat();
    return runs[RUNS - 1].map((stretch) => !known.includes(stretch));
  }).flat();
  return isNew.filter(Boolean).length / isNew.length;
}
