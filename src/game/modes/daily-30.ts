import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** The retired Daily, where a crash ends the run. Old links, saves and dates before 2027 still name it. */
export const daily30: Mode = {
  ...classic,
  id: 'daily',
  code: 1,
  gates: 30,
  dated: true,
};
