import { cosine, sine } from '../../../engine/exact.ts';
import { BIRD_RADIUS } from '../../rules/constants.ts';
import {
  type AtGate,
  around,
  type Circle,
  type Kind,
  PHASE_RANGE,
  worldX,
  X_RANGE,
  Y_RANGE,
} from './kind.ts';

/** Wasps that hover in a row, too close to fly between. */
export interface Wasps extends AtGate<'wasps'> {
  /** The middle of the row. */
  x: number;
  y: number;
  count: number;
  /** In degrees: 0 is level, 90 upright, and 45 climbs to the right. */
  angle: number;
  /** How far the row bobs each way. As the bird reaches it, it is highest at phase 0 and lowest at 50. */
  travel: number;
  phase: number;
}

export const WASP_RADIUS = 10;
const SPACING = 32;
const BOB_TICKS = 400;

export function waspShapes(piece: Wasps, tick: number): Circle[] {
  const { y, count, angle, travel, phase } = piece;
  const x = worldX(piece);
  const middle = y - travel * cosine((tick - x) / BOB_TICKS + phase / 100);
  const [across, up] = [cosine(angle / 360), sine(angle / 360)];
  return Array.from({ length: count }, (_, wasp) => {
    const along = (wasp - (count - 1) / 2) * SPACING;
    return { x: x + along * across, y: middle - along * up, radius: WASP_RADIUS };
  });
}

export const wasps: Kind<Wasps> = {
  fields: { x: X_RANGE, y: Y_RANGE, count: [1, 8], angle: [0, 179], travel: [0, 127], phase: PHASE_RANGE },
  reach: (piece) => around(worldX(piece), ((piece.count - 1) * SPACING) / 2 + WASP_RADIUS + BIRD_RADIUS),
  hazards: waspShapes,
};
