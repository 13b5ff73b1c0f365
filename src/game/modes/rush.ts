import { lerp, progress, wrap } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { FIRST_GATE, HIGHEST_GAP, LOWEST_GAP, PIPE_SPACING, SCROLL_SPEED } from '../rules/constants.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

const TOP_SPEED = 1.5 * SCROLL_SPEED;
export const FIRST_FAST_GATE = 2;
export const FIRST_MOVING_GATE = 7;
const HARDEST_GATE = 30;
const WIDEST_SWAY = 20;
/** The distance flown while a pipe goes down and up once. */
const SWAY_LENGTH = 480;
/** The largest step between resting gaps that leaves room for the sway at top speed. */
const LARGEST_STEP = 110;

function restingY(seed: number, gate: number): number {
  let high = HIGHEST_GAP + WIDEST_SWAY;
  let low = LOWEST_GAP - WIDEST_SWAY;
  // Even gates fall anywhere and odd ones within a step of both neighbours, so no gate needs history.
  if (gate % 2) {
    const before = restingY(seed, gate - 1);
    const after = restingY(seed, gate + 1);
    high = Math.max(high, Math.max(before, after) - LARGEST_STEP);
    low = Math.min(low, Math.min(before, after) + LARGEST_STEP);
  }
  return Math.floor(lerp(high, low + 1, randomAt(seed, gate)));
}

/** A sine-like wave of period 1 made of parabolas, which every engine computes alike. */
function wave(turns: number): number {
  const t = wrap(turns, 1) * 2 - 1;
  return 4 * t * (1 - Math.abs(t));
}

export const rush: Mode = {
  ...classic,
  id: 'rush',
  label: 'rush',
  code: 2,
  speed(distance) {
    const gate = (distance - FIRST_GATE) / PIPE_SPACING;
    return lerp(SCROLL_SPEED, TOP_SPEED, progress(gate, FIRST_FAST_GATE, HARDEST_GATE));
  },
  gapY(seed, gate, distance) {
    const sway = gate < FIRST_MOVING_GATE ? 0 : WIDEST_SWAY * progress(gate, 0, HARDEST_GATE);
    return restingY(seed, gate) + sway * wave(distance / SWAY_LENGTH + randomAt(~seed, gate));
  },
};
