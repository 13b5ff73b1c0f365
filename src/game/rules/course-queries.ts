/** Questions about where a bird is among the gates. None of this changes a run. */

import { distanceToPolygon } from '../../engine/geometry.ts';
import { lerp, type Point } from '../../engine/math.ts';
import { pipeFacing } from '../stages/gate.ts';
import type { Terrain } from '../stages/layout.ts';
import type { Range } from '../stages/pieces/kind.ts';
import { BIRD_RADIUS, GROUND_Y, PIPE_SPACING } from './constants.ts';
import { gapY, pipesAt } from './course.ts';
import { gateDistance, nearestGate } from './gates.ts';
import { pipeOutline } from './outline.ts';
import type { Run } from './run.ts';

/** A flap rises 47 px, so one made this far below a gap's middle centres the arc on it. So does a dive from above. */
export const AIM_PAST_MIDDLE = 22;

/** The y of the safe roof and floor at a distance, as a bird gets there. Either may be infinitely far. */
export function roomAt(terrain: Terrain, distance: number): Range {
  const { layout, shift } = terrain.sectionAt(distance);
  const x = distance - shift * PIPE_SPACING;
  return layout.roomAt(x, x);
}

/** The point of ground, pipe or hazard nearest to the bird; its x is a distance along the course. */
export function contactPoint(run: Run): Point {
  const { course, distance, y } = run;
  const hazard = course.terrain?.hazardTouching(run);
  if (hazard) {
    const share = hazard.radius / (hazard.radius + BIRD_RADIUS);
    return { x: lerp(hazard.x, distance, share), y: lerp(hazard.y, y, share) };
  }
  if (y + BIRD_RADIUS >= GROUND_Y) return { x: distance, y: GROUND_Y };
  const gate = nearestGate(distance);
  const middle = gapY(course, gate, distance);
  const pipe = pipeFacing(pipesAt(course, gate), y - middle);
  if (!pipe) return { x: distance, y };
  const nearest = { x: 0, y: 0 };
  distanceToPolygon(pipeOutline(pipe), distance - gateDistance(gate), y - middle, nearest);
  return { x: gateDistance(gate) + nearest.x, y: middle + nearest.y };
}

/** The gate to aim for: the first whose middle is not yet `past` pixels behind the bird. */
export function gateAhead({ distance }: Run, past: number): number {
  const gate = nearestGate(distance);
  return distance > gateDistance(gate) + past ? gate + 1 : gate;
}

/** Whether a bird's pull has taken it far enough past a line that it is time to press. */
export function isPastLine({ y, direction }: Run, line: number): boolean {
  return direction * y >= direction * line + AIM_PAST_MIDDLE;
}

/** Whether it is time to press for the gate ahead. */
export function isPastGap(run: Run, past: number): boolean {
  const gate = gateAhead(run, past);
  return isPastLine(run, gapY(run.course, gate, gateDistance(gate)));
}
