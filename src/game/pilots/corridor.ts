/** Finds the roomiest line through a stage, as a map would show it. It knows what is solid, and nothing of winds. */

import { clamp } from '../../engine/math.ts';
import { completed, type Slices } from '../../engine/slices.ts';
import { BIRD_RADIUS, GROUND_Y } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { BAT, type FormName } from '../rules/forms.ts';
import { gateDistance, nearestGate, nextGate } from '../rules/gates.ts';
import { clearanceAt, type Run, startRun } from '../rules/run.ts';
import type { Layout } from '../stages/layout.ts';
import { seedsIn } from '../stages/pieces/index.ts';
import { type Range, worldX } from '../stages/pieces/kind.ts';
import { startOf } from '../stages/sections.ts';
import { findingCaveLine } from './cave-line.ts';

/** The height of the middle of a bird's arcs, at a tick. A bat has a line of its own. */
export type Corridor = (tick: number, isBat?: boolean) => number;

/** The map's cells, in ticks and in pixels. */
export const COLUMN = 8;
export const ROW = 4;
const ROWS = Math.floor((GROUND_Y - BIRD_RADIUS) / ROW);
/** A flap from here peaks at the top of the narrowest window. */
const HIGHEST_ROW = 9;
/** In rows: a bird with this much air above and below is in no danger. */
const ROOMY = 16;
const SOLID = 1000;
/** A bird needs time to change its height, so a risk also counts for this many columns before it. */
const FORESIGHT = 5;
/** In rows a column. */
const STEEPEST: Record<FormName, number> = { bird: 5, rocket: 2, diver: 3, bat: 5 };
const COSTS = { climbing: 0.06, offTheGates: 0.004, offAGate: 0.25, offASeed: 3 };

/** What a line is planned by. */
export interface Sight {
  /** Whether a bird there would touch a hazard, a wall or the sea. */
  isSolid(probe: Run): boolean;
  /** The height that a column draws the line to, and the cost of each row away from it. */
  pullAt(column: number): [y: number, cost: number];
}

/** The risk of flying at each height, by the air between it and the nearest solid. */
function risksAt(course: Course, layout: Layout, column: number, { isSolid }: Sight): number[] {
  const probe = startRun(course);
  const isGroundSafe = layout.roomAt(column * COLUMN, 0)[1] < GROUND_Y;
  const room = Array.from({ length: ROWS }, (_, row) => (isGroundSafe ? ROWS : ROWS - row));
  for (let tick = column * COLUMN; tick < (column + 1) * COLUMN; tick += COLUMN / 2) {
    probe.tick = probe.distance = tick;
    const gate = Math.min(nearestGate(tick), course.gates - 1);
    const [roof, floor] = layout.roomAt(tick, tick);
    for (let row = 0; row < ROWS; row++) {
      probe.y = clamp(row * ROW, roof + BIRD_RADIUS, floor - BIRD_RADIUS);
      if (isSolid(probe) || clearanceAt(probe, gate) <= 0) room[row] = 0;
    }
  }
  for (let row = 1; row < ROWS; row++) room[row] = Math.min(room[row], room[row - 1] + 1);
  for (let row = ROWS - 2; row >= 0; row--) room[row] = Math.min(room[row], room[row + 1] + 1);
  return room.map((rows) => {
    const lack = Math.max(0, ROOMY - rows) / 5;
    return rows ? lack * lack * lack * lack : SOLID;
  });
}

function pullAt(layout: Layout, column: number, seeksSeeds: boolean): [y: number, cost: number] {
  const isHere = (x: number): boolean => Math.abs(x - column * COLUMN) <= COLUMN;
  const seed = seeksSeeds && seedsIn(layout.pieces).find((each) => isHere(worldX(each)));
  if (seed) return [seed.y, COSTS.offASeed];
  // A bird restarts in the middle of a gate, so the safe line goes through there too.
  const gate = nearestGate(column * COLUMN);
  const isAtGate = !seeksSeeds && isHere(gateDistance(gate));
  return [layout.gapY(gate, gateDistance(gate)), isAtGate ? COSTS.offAGate : COSTS.offTheGates];
}

/**
 * Works back from the last of some columns, keeping the cheapest way on from every cell. It returns the next row
 * for each column and row, and yields once a column.
 */
export function* findingWays(
  course: Course,
  layout: Layout,
  [first, last]: Range,
  sight: Sight,
): Slices<number[][]> {
  const risksAhead: number[][] = [];
  const nextRows: number[][] = [];
  let toFinish: number[] = Array(ROWS).fill(0);
  for (let column = last; column >= first; column--) {
    risksAhead.unshift(risksAt(course, layout, column, sight));
    risksAhead.splice(FORESIGHT + 1);
    const [y, pull] = sight.pullAt(column);
    const steepest = STEEPEST[layout.formTo(nextGate(column * COLUMN)).name];
    const onward = toFinish;
    nextRows[column] = [];
    toFinish = risksAhead[0].map((risk, row) => {
      let cheapest = Infinity;
      for (let to = Math.max(HIGHEST_ROW, row - steepest); to <= Math.min(ROWS - 1, row + steepest); to++) {
        const cost = onward[to] + COSTS.climbing * (to - row) * (to - row);
        if (cost >= cheapest) continue;
        cheapest = cost;
        nextRows[column][row] = to;
      }
      const foreseen = risksAhead.reduce((most, risks) => Math.max(most, risks[row]), 0);
      return cheapest + risk + Math.sqrt(foreseen) / 2 + pull * Math.abs(row - y / ROW);
    });
    yield;
  }
  return nextRows;
}

export function* findingCorridor(course: Course, layout: Layout, seeksSeeds = false): Slices<Corridor> {
  yield* layout.preparing();
  const last = Math.floor(layout.finish / COLUMN);
  const nextRows = yield* findingWays(course, layout, [0, last], {
    isSolid: (probe) => !!layout.hazardTouching(probe),
    pullAt: (column) => pullAt(layout, column, seeksSeeds),
  });
  const rows = [Math.round(startRun(course).y / ROW)];
  for (let column = 0; column < last; column++) rows.push(nextRows[column][rows[column]]);
  const caves: { from: number; line: Corridor }[] = [];
  for (const stretch of layout.formStretches.filter(({ form }) => form === BAT)) {
    const line = yield* findingCaveLine(course, layout, stretch, seeksSeeds);
    caves.push({ from: gateDistance(stretch.gate), line });
  }
  return (tick, isBat) =>
    (isBat ? caves.findLast(({ from }) => from <= tick) : undefined)?.line(tick) ??
    ROW * rows[clamp(Math.floor(tick / COLUMN), 0, last)];
}

/** A section's layout as a stage of its own. */
export function courseAlone(course: Course, layout: Layout): Course {
  return { ...course, gates: layout.gates.length, stage: layout, terrain: layout };
}

/** The keys under which a layout keeps its two corridors. */
const [SAFE, RICH] = [{}, {}];

/** Each section's is found when it is first asked for. Undefined for a course of plain pipes. */
export function corridorOf(course: Course, seeksSeeds = false): Corridor | undefined {
  const { terrain } = course;
  if (!terrain) return undefined;
  return (tick, isBat) => {
    const section = terrain.sectionAt(tick);
    const { layout } = section;
    const find = (): Corridor => completed(findingCorridor(courseAlone(course, layout), layout, seeksSeeds));
    return layout.kept(seeksSeeds ? RICH : SAFE, find)(tick - startOf(section), isBat);
  };
}
