import { BIRD_RADIUS, CEILING_Y, GROUND_Y } from '../../rules/constants.ts';
import { type AtGate, around, type Circle, type Kind, type Surroundings, worldX, X_RANGE } from './kind.ts';

/** A row of spikes on a cave's floor or roof, on the sea's bed, or else on the ground or the top of the world. */
export interface Spikes extends AtGate<'spikes'> {
  /** The middle of the row. */
  x: number;
  /** How far they stand up from the floor. With a negative height, they hang from the roof. */
  height: number;
  count: number;
}

/** One spike, by the y of its two ends. */
export interface Spike {
  x: number;
  base: number;
  tip: number;
}

/** A spike ends a bird as a rod of this radius would, which has a round end at the tip. */
export const SPIKE_RADIUS = 5;
export const SPIKE_SPACING = 20;
const SHORTEST = 16;
/** Between the circles that make up the rod. */
const STRIDE = 10;

export function spikesOf(piece: Spikes, tick: number, surroundings: Surroundings): Spike[] {
  const { height, count } = piece;
  const length = Math.max(SHORTEST, Math.abs(height));
  return Array.from({ length: count }, (_, each) => {
    const x = worldX(piece) + (each - (count - 1) / 2) * SPIKE_SPACING;
    const [roof, floor] = surroundings.roomAt(x, tick);
    const base = height < 0 ? Math.max(roof, CEILING_Y) : Math.min(floor, GROUND_Y);
    return { x, base, tip: height < 0 ? base + length : base - length };
  });
}

function rodOf({ x, base, tip }: Spike): Circle[] {
  const way = Math.sign(base - tip);
  return Array.from({ length: Math.round(Math.abs(base - tip) / STRIDE) }, (_, each) => ({
    x,
    y: tip + way * (SPIKE_RADIUS + each * STRIDE),
    radius: SPIKE_RADIUS,
  }));
}

export const spikes: Kind<Spikes> = {
  fields: { x: X_RANGE, height: [-127, 127], count: [1, 8] },
  reach: (piece) =>
    around(worldX(piece), ((piece.count - 1) * SPIKE_SPACING) / 2 + SPIKE_RADIUS + BIRD_RADIUS),
  hazards: (...at) => spikesOf(...at).flatMap(rodOf),
};
