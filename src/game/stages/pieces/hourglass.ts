import { scaleAt } from '../../../engine/clock.ts';
import { TICKS_PER_SECOND } from '../../rules/constants.ts';
import { type AtGate, type Kind, STRETCH_RANGE, spanOf, stretchOf } from './kind.ts';

/** Slows a stretch for every bird. Ticks come more slowly there, and each is the same as ever. */
export interface Hourglass extends AtGate<'hourglass'> {
  gates: number;
  /** In percent. */
  speed: number;
}

const EASE_SECONDS = 0.3;

export function hourglassScale(piece: Omit<Hourglass, 'kind'>, tick: number): number {
  const [from, to] = stretchOf(piece);
  const seconds = (to - from) / TICKS_PER_SECOND;
  const slowMotion = { scale: piece.speed / 100, seconds, easeIn: EASE_SECONDS, easeOut: EASE_SECONDS };
  return scaleAt(slowMotion, (tick - from) / TICKS_PER_SECOND);
}

export const hourglass: Kind<Hourglass> = {
  fields: { gates: STRETCH_RANGE, speed: [40, 90] },
  span: spanOf,
  timeScale: hourglassScale,
};
