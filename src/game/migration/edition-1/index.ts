/** Edition 1 of the stretches. Links and saves name only a course, so nothing here may change: tuning is a new edition. */

import type { GiantName } from '../../stages/giants/giant.ts';
import type { Land } from '../../stages/stage.ts';
import type { StretchText } from '../stretch.ts';
import { aurora } from './aurora.ts';
import { coast } from './coast.ts';
import { desert } from './desert.ts';
import { peaks } from './peaks.ts';
import { town } from './town.ts';

export interface Edition {
  /** In the order in which they are flown. `heights` are the restarts through the entrance and the attacks of its giant. */
  lands: { land: Land; giant: GiantName; heights: number[] }[];
  stretches: StretchText[];
  /** The last round repeats. `grades` are those aimed at in its first land and its last. */
  rounds: { grades: [first: number, last: number]; narrowing: number; attacks: number; eggsALand: number }[];
}

export const EDITION_1: Edition = {
  lands: [
    {
      land: 'town',
      giant: 'crane',
      heights: [220, 210, 180, 200, 290, 280, 240, 210, 140, 140, 190, 210, 265, 260],
    },
    {
      land: 'coast',
      giant: 'whale',
      heights: [220, 200, 160, 190, 240, 270, 240, 230, 120, 150, 220, 210, 140, 170],
    },
    {
      land: 'desert',
      giant: 'worm',
      heights: [220, 210, 190, 180, 250, 260, 200, 150, 220, 270, 190, 100, 220, 310],
    },
    {
      land: 'peaks',
      giant: 'avalanche',
      heights: [220, 200, 190, 170, 170, 160, 200, 240, 170, 110, 170, 215, 170, 135],
    },
    {
      land: 'aurora',
      giant: 'hawk',
      heights: [200, 190, 170, 170, 230, 240, 165, 190, 200, 150, 150, 175, 210, 200],
    },
  ],
  stretches: [...town, ...coast, ...desert, ...peaks, ...aurora],
  rounds: [
    { grades: [2.5, 4.5], narrowing: 0, attacks: 1, eggsALand: 2 },
    { grades: [4, 5], narrowing: 6, attacks: 2, eggsALand: 1 },
    { grades: [5, 5], narrowing: 14, attacks: 3, eggsALand: 1 },
  ],
};
