import { FIRST_GATE, PIPE_SPACING } from './constants.ts';

/** The distance flown when the bird is at the middle of a gate. */
export function gateDistance(gate: number): number {
  return FIRST_GATE + gate * PIPE_SPACING;
}

/** The first gate whose middle is not yet behind a distance. Before the first, it counts back from 0. */
export function nextGate(distance: number): number {
  return Math.ceil((distance - FIRST_GATE) / PIPE_SPACING);
}

export function nearestGate(distance: number): number {
  return Math.max(0, Math.floor((distance - FIRST_GATE) / PIPE_SPACING + 0.5));
}
