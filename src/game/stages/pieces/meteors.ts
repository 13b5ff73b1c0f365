import { lerp } from '../../../engine/math.ts';
import { GROUND_Y, PIPE_SPACING } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import {
  type AtGate,
  type Circle,
  type Kind,
  STRETCH_RANGE,
  type Surroundings,
  spanOf,
  stretchOf,
} from './kind.ts';

/** A shower of meteors. As the bird goes by, one falls past above each gate's middle, and one below the way to the next. */
export interface Meteors extends AtGate<'meteors'> {
  gates: number;
}

export const METEOR_RADIUS = 10;
/** From the way between the gates' middles, as the bird passes. */
const CLEARANCE = 84;
/** In pixels a tick. It is slow enough that each is in view for a second before it can hit. */
const FALL = { x: -0.3, y: 0.75 };

/** Those that have not yet struck the ground. */
export function meteorShapes({ gate, gates }: Meteors, tick: number, surroundings: Surroundings): Circle[] {
  const wayAt = (each: number): number => surroundings.gapY(each, gateDistance(each));
  return Array.from({ length: 2 * gates - 1 }, (_, meteor) => {
    const [passed, isBelow] = [gate + (meteor >> 1), meteor % 2];
    const x = gateDistance(passed) + (isBelow * PIPE_SPACING) / 2;
    const y = isBelow ? lerp(wayAt(passed), wayAt(passed + 1), 0.5) + CLEARANCE : wayAt(passed) - CLEARANCE;
    return { x: x + FALL.x * (tick - x), y: y + FALL.y * (tick - x), radius: METEOR_RADIUS };
  }).filter(({ y }) => y < GROUND_Y + METEOR_RADIUS);
}

export const meteors: Kind<Meteors> = {
  fields: { gates: STRETCH_RANGE },
  span: spanOf,
  reach: stretchOf,
  hazards: meteorShapes,
};
