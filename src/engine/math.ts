export interface Point {
  x: number;
  y: number;
}

export const TURN: number = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` has come from `from` to `to`, held within 0…1. */
export function progress(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
