/** How far simulated players get in Migration. */

import { createRandom } from '../../src/engine/random.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { plannerFor } from '../../src/game/pilots/path-planner.ts';
import { TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { isGiant } from '../../src/game/stages/pieces/index.ts';
import { sectionsOver } from '../../src/game/stages/sections.ts';
import { median } from './measure.ts';
import { flyThrough, type Player } from './players.ts';

export interface Migrations {
  /** Medians. */
  seconds: number;
  gates: number;
  eggs: number;
  /** The share of flights that reach the first giant. */
  meetsGiant: number;
}

/** One flight on each of so many courses. */
export function migrations(player: Player, seeksEggs: boolean, count: number): Migrations {
  const flights = Array.from({ length: count }, (_, seed) => {
    const course = createCourse(migration, `tune ${seed}`);
    const verdict = flyThrough(player, course, createRandom(seed), plannerFor(course, seeksEggs));
    const sections = course.terrain ? sectionsOver(course.terrain, 0, gateDistance(verdict.score)) : [];
    return { ...verdict, meetsGiant: sections.some(({ layout }) => layout.pieces.some(isGiant)) };
  });
  const middle = (values: number[]): number => median(values.sort((a, b) => a - b));
  return {
    seconds: Math.round(middle(flights.map(({ ticks }) => ticks)) / TICKS_PER_SECOND),
    gates: middle(flights.map(({ score }) => score)),
    eggs: middle(flights.map(({ seeds }) => seeds.length)),
    meetsGiant: flights.filter(({ meetsGiant }) => meetsGiant).length / count,
  };
}
