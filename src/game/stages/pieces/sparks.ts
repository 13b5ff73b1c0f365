import { orbitPosition } from '../../../engine/orbit.ts';
import { BIRD_RADIUS } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import { type AtGate, around, type Circle, type Kind, PHASE_RANGE, type Surroundings } from './kind.ts';

/** Sparks that circle their gate's gap clockwise, evenly spaced. At phase 0 the first is to its right. */
export interface Sparks extends AtGate<'sparks'> {
  count: number;
  radius: number;
  /** Ticks for one turn. */
  period: number;
  phase: number;
}

export const SPARK_RADIUS = 6;

export function sparkShapes(piece: Sparks, tick: number, surroundings: Surroundings): Circle[] {
  const { gate, count, radius, period, phase } = piece;
  const centre = { x: gateDistance(gate), y: surroundings.gapY(gate, tick) };
  return Array.from({ length: count }, (_, spark) => {
    const { x, y } = orbitPosition({ radius, period, phase: phase / 100 + spark / count }, tick - centre.x);
    return { x: centre.x + x, y: centre.y + y, radius: SPARK_RADIUS };
  });
}

export const sparks: Kind<Sparks> = {
  fields: { count: [1, 4], radius: [40, 103], period: [180, 691], phase: PHASE_RANGE },
  reach: ({ gate, radius }) => around(gateDistance(gate), radius + SPARK_RADIUS + BIRD_RADIUS),
  hazards: sparkShapes,
};
