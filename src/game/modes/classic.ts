import { randomAt } from '../../engine/random.ts';
import { HIGHEST_GAP, LOWEST_GAP, SCROLL_SPEED } from '../rules/constants.ts';
import type { Mode } from './mode.ts';

export const classic: Mode = {
  id: 'classic',
  label: 'classic',
  code: 0,
  gates: Infinity,
  crashCost: 'run',
  speed: () => SCROLL_SPEED,
  gapY: (seed, gate) => HIGHEST_GAP + Math.floor(randomAt(seed, gate) * (LOWEST_GAP - HIGHEST_GAP + 1)),
};
