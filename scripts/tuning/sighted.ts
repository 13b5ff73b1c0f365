/** The way of a player who only sees. It plans afresh as things come into view, and has rehearsed nothing. */

import { completed } from '../../src/engine/slices.ts';
import {
  COLUMN,
  corridorOf,
  courseAlone,
  findingWays,
  ROW,
  type Sight,
} from '../../src/game/pilots/corridor.ts';
import type { Aim } from '../../src/game/pilots/pilot.ts';
import { BIRD_RADIUS, GROUND_Y, TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { AIM_PAST_MIDDLE } from '../../src/game/rules/course-queries.ts';
import { BAT } from '../../src/game/rules/forms.ts';
import type { Run } from '../../src/game/rules/run.ts';
import type { Layout, Terrain } from '../../src/game/stages/layout.ts';
import { startOf } from '../../src/game/stages/sections.ts';
import { sightingsOn, VIEW_AHEAD } from './sightings.ts';

const NOTICING_TICKS = 0.2 * TICKS_PER_SECOND;
/** It aims at where its line will be while the next flap is in the air. */
const FLAP_LEAD = 16;
/** It drifts to the middle of the sky when nothing threatens. */
const AT_EASE: [y: number, cost: number] = [210, 0.004];
const LOWEST_AIM = GROUND_Y - 30;

/** The row to make for from each row of a column, going only by what had been noticed when that had to be chosen. */
function waysAt(course: Course, layout: Layout, column: number): number[] {
  const known = layout.kept(waysAt, () => new Map<number, number[]>());
  const ways = known.get(column);
  if (ways) return ways;
  const sightings = layout.kept(sightingsOn, () => sightingsOn(layout));
  const noticed = column * COLUMN - FLAP_LEAD - NOTICING_TICKS;
  const sight: Sight = {
    pullAt: () => AT_EASE,
    isSolid(probe) {
      // Walls and water have no radius. They are known as far as the view reaches, as pipes are.
      if (layout.hazardTouching(probe)?.radius === 0) return true;
      return !!sightings[probe.tick]?.some(
        ({ x, y, radius, seen }) =>
          seen <= noticed && Math.hypot(x - probe.tick, y - probe.y) <= radius + BIRD_RADIUS,
      );
    },
  };
  const last = Math.floor(Math.min(noticed + VIEW_AHEAD, layout.finish) / COLUMN);
  const found = completed(
    findingWays(courseAlone(course, layout), layout, [column, Math.max(column, last)], sight),
  );
  known.set(column, found[column]);
  return found[column];
}

/** For one try, from where the bird waits. */
export function sightedAim({ course, tick: start, y }: Run, terrain: Terrain): Aim {
  const rows = [Math.round(y / ROW)];
  const caveLine = corridorOf(course);
  const lineAt = (tick: number): number => {
    const wanted = Math.floor((tick - start) / COLUMN);
    while (rows.length <= wanted) {
      const now = start + (rows.length - 1) * COLUMN;
      const section = terrain.sectionAt(now);
      const ways = waysAt(course, section.layout, Math.floor((now - startOf(section)) / COLUMN));
      rows.push(ways[Math.min(rows[rows.length - 1], ways.length - 1)]);
    }
    return ROW * rows[wanted];
  };
  return ({ form, direction, tick, y: height }) => {
    // A bat swaps for what is already in view, so the cave's own line tells it nothing that it could not see.
    const line = form === BAT && caveLine ? caveLine(tick, true) : lineAt(tick + FLAP_LEAD);
    const aim = line + direction * AIM_PAST_MIDDLE;
    return direction * (height - (form === BAT ? aim : Math.min(LOWEST_AIM, aim))) >= 0;
  };
}
