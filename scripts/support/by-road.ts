import { type Road, roadAt } from '../../src/game/migration/roads.ts';
import { type Corridor, corridorOf } from '../../src/game/pilots/corridor.ts';
import { solveFromRest } from '../../src/game/pilots/solver.ts';
import { PIPE_REACH } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { gateDistance, nextGate } from '../../src/game/rules/gates.ts';
import { startRun } from '../../src/game/rules/run.ts';
import { richGapY } from '../../src/game/stages/gate.ts';

/** In flaps tried, for each gate. */
const BUDGET = 500;

/** The height of the second gap, where the gate ahead is a fork. */
function richRoadAt({ terrain }: Course, tick: number): number | undefined {
  const ahead = Math.max(0, nextGate(tick - 2 * PIPE_REACH));
  const section = terrain?.sectionAt(gateDistance(ahead));
  const gate = section?.layout.gates[ahead - section.shift];
  return gate?.shape === 'fork' ? richGapY(gate) : undefined;
}

/** The flaps of a run that passes so many gates, and takes one kind of road at every fork. */
export function solveByRoad(
  course: Course,
  gates: number,
  road: Road['kind'],
  safe: Corridor | undefined = corridorOf(course),
): number[] | undefined {
  return solveFromRest(startRun(course), gateDistance(gates - 1), {
    budget: BUDGET * gates,
    hasFailed: (run) => run.tick === gateDistance(run.score - 1) && (roadAt(run)?.kind ?? road) !== road,
    corridor:
      road === 'calm' || !safe ? safe : (tick, isBat) => richRoadAt(course, tick) ?? safe(tick, isBat),
  });
}
