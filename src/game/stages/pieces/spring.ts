import { Bodies } from '../../../engine/bodies.ts';
import { clamp, lerp } from '../../../engine/math.ts';
import { connect, type Material, pullSprings } from '../../../engine/springs.ts';
import { TICKS_PER_SECOND } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import type { AtGate, Kind } from './kind.ts';

/** Hangs its gate's pipes on a spring. They are held aside, let go as the bird comes, and bounce to rest. */
export interface Spring extends AtGate<'spring'> {
  /** How far below their rest they are held; above it if negative. */
  pull: number;
  /** They are let go this many ticks before the bird is at the gate. One bounce takes about 200. */
  lead: number;
}

const STEEL: Material = { stiffness: 14, damping: 0.8 };
const REST_LENGTH = 10;
const SETTLED_AFTER = 12 * TICKS_PER_SECOND;

function recordSwing(): number[] {
  const bodies = new Bodies(2);
  const hook = bodies.add({ x: 0, y: -REST_LENGTH, mass: Infinity });
  const weight = bodies.add({ x: 0, y: 0 });
  const springs = [connect(bodies, hook, weight)];
  bodies.y[weight] = 1;
  return Array.from({ length: SETTLED_AFTER + 2 }, () => {
    const stretch = bodies.y[weight];
    pullSprings(bodies, springs, STEEL, 1 / TICKS_PER_SECOND);
    bodies.move(1 / TICKS_PER_SECOND);
    return stretch;
  });
}

/** A spring's swing grows in step with its pull, so one recording serves them all. */
const SWING: readonly number[] = recordSwing();

/** What is left of a stretch of 1, some ticks after it was let go. */
export function swingAfter(ticks: number): number {
  const held = clamp(ticks, 0, SETTLED_AFTER);
  const tick = Math.floor(held);
  return lerp(SWING[tick], SWING[tick + 1], held - tick);
}

export function releaseTick({ gate, lead }: Spring): number {
  return gateDistance(gate) - lead;
}

export const spring: Kind<Spring> = {
  fields: { pull: [-100, 100], lead: [80, 335] },
  sway: (piece, tick) => piece.pull * swingAfter(tick - releaseTick(piece)),
};
