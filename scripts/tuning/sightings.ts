/** When a player on the narrowest phone first learns of each hazard. */

import { BIRD_RADIUS, BIRD_X, GROUND_Y, WORLD_WIDTH } from '../../src/game/rules/constants.ts';
import { showOf } from '../../src/game/stages/giants/show.ts';
import type { Layout } from '../../src/game/stages/layout.ts';
import { isGiant, type Piece } from '../../src/game/stages/pieces/index.ts';
import type { Circle } from '../../src/game/stages/pieces/kind.ts';

export const VIEW_AHEAD: number = WORLD_WIDTH - BIRD_X;
/** Nothing moves further in a tick. */
const FASTEST = 14;
/** A mark also tells of what comes this soon after it has gone. */
const REMEMBERED_TICKS = 60;

export interface Sighting extends Circle {
  /** The tick at which it came into view or was announced. */
  seen: number;
}

function isInView({ x, y, radius }: Circle, tick: number): boolean {
  return (
    x + radius > tick - BIRD_X && x - radius < tick + VIEW_AHEAD && y + radius > 0 && y - radius < GROUND_Y
  );
}

/** Follows one piece's hazards from tick to tick, and adds those that a bird could touch to `columns`. */
function watch(layout: Layout, piece: Piece, columns: Sighting[][]): void {
  const dangers = isGiant(piece) ? showOf(piece, layout).dangers : [];
  let before: Sighting[] = [];
  for (const [tick, column] of columns.entries()) {
    before = layout.hazardsOf(piece, tick).map((hazard, index) => {
      const isIt = (old?: Circle): boolean =>
        !!old && Math.hypot(old.x - hazard.x, old.y - hazard.y) < FASTEST;
      const earlier = isIt(before[index]) ? before[index] : before.find(isIt);
      return {
        ...hazard,
        seen: Math.min(earlier?.seen ?? Infinity, isInView(hazard, tick) ? tick : Infinity),
      };
    });
    for (const hazard of before.filter(({ x, radius }) => Math.abs(x - tick) <= radius + BIRD_RADIUS)) {
      const marks = dangers.filter(
        ({ from, until, top, bottom }) =>
          tick >= from && tick <= until + REMEMBERED_TICKS && hazard.y > top && hazard.y < bottom,
      );
      column.push({ ...hazard, seen: Math.min(hazard.seen, ...marks.map(({ from }) => from)) });
    }
  }
}

/** For each tick, the hazards that a bird could touch then. */
export function sightingsOn(layout: Layout): Sighting[][] {
  const columns = Array.from({ length: layout.finish + 1 }, (): Sighting[] => []);
  for (const piece of layout.pieces) watch(layout, piece, columns);
  return columns;
}
