import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

export const daily: Mode = {
  ...classic,
  id: 'daily',
  code: 1,
  title: 'Daily',
  blurb: 'Reach the finish line',
  gates: 30,
  dated: true,
};
