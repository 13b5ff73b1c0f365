import { cosine } from '../../../engine/exact.ts';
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
import type { Wasps } from './wasps.ts';

/** Jellyfish that drift one above another, too close to swim between. Their numbers are those of upright wasps. */
export interface Jellyfish extends AtGate<'jellyfish'>, Omit<Wasps, 'kind' | 'angle'> {}

export const JELLYFISH_RADIUS = 13;
const SPACING = 40;
const DRIFT_TICKS = 560;
/** A ripple runs down the string, this far to each side. */
const SWAY = 8;
const SWAY_TICKS = 320;

export function jellyfishShapes(piece: Jellyfish, tick: number): Circle[] {
  const { y, count, travel, phase } = piece;
  const x = worldX(piece);
  const middle = y - travel * cosine((tick - x) / DRIFT_TICKS + phase / 100);
  return Array.from({ length: count }, (_, each) => ({
    x: x + SWAY * cosine((tick - x) / SWAY_TICKS + each / 3),
    y: middle + (each - (count - 1) / 2) * SPACING,
    radius: JELLYFISH_RADIUS,
  }));
}

export const jellyfish: Kind<Jellyfish> = {
  fields: { x: X_RANGE, y: Y_RANGE, count: [1, 8], travel: [0, 127], phase: PHASE_RANGE },
  reach: (piece) => around(worldX(piece), SWAY + JELLYFISH_RADIUS + BIRD_RADIUS),
  hazards: jellyfishShapes,
};
