/** Edition 2's stretches, by the part that each plays in a course. */

import { STRETCHES_1 } from '../edition-1/index.ts';
import { Stretch } from '../stretch.ts';
import { aurora } from './aurora.ts';
import { caves } from './caves.ts';
import { coast } from './coast.ts';
import { desert } from './desert.ts';
import { dives } from './dives.ts';
import { forks } from './forks.ts';
import { peaks } from './peaks.ts';
import { rare } from './rare.ts';
import { rockets } from './rockets.ts';
import { town } from './town.ts';

/** Of edition 1's, these are dull, or too like another. */
const LEFT_OUT = ['doorways', 'two-doors', 'three-forks', 'hop', 'will-o-the-wisp'];

export type Role = 'flapping' | 'form' | 'forks' | 'rare';

export type ByRole = Record<Role, readonly Stretch[]>;

export const STRETCHES_2: ByRole = {
  flapping: [
    ...STRETCHES_1.filter(({ id }) => !LEFT_OUT.includes(id)),
    ...Stretch.all(town, coast, desert, peaks, aurora),
  ],
  form: Stretch.all(rockets, dives, caves),
  forks: Stretch.all(forks),
  rare: Stretch.all(rare),
};
