import { inOutQuad } from '../../../engine/easing.ts';
import { lerp, wrap } from '../../../engine/math.ts';
import { gateDistance } from '../../rules/gates.ts';
import { type AtGate, type Kind, PHASE_RANGE } from './kind.ts';

/** Slides its gate's pipes down and up: highest at phase 0, lowest at 50. */
export interface Slide extends AtGate<'slide'> {
  /** How far it goes each way. */
  travel: number;
  /** Ticks for one way down and up. */
  period: number;
  phase: number;
}

export const slide: Kind<Slide> = {
  fields: { travel: [8, 71], period: [180, 691], phase: PHASE_RANGE },
  sway({ gate, travel, period, phase }, tick) {
    const cycle = wrap((tick - gateDistance(gate)) / period + phase / 100, 1);
    return lerp(travel, -travel, inOutQuad(Math.abs(2 * cycle - 1)));
  },
};
