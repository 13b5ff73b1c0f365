/** The rare events. Each is gentle, so that there is time to look. */

import type { StretchText } from '../stretch.ts';

export const rare: StretchText[] = [
  {
    id: 'egg-hunt',
    grade: 1,
    text: `town
      220 150
      180 150
      250 150
      190 146
      240 146
      220 sky  runaway x=-30 y=200
      220 sky`,
  },
  {
    id: 'meteor-shower',
    grade: 1,
    text: `town
      220 sky
      220 sky  meteors gates=6
      188 sky
      210 sky
      270 sky  seed x=0 y=270
      240 sky
      188 sky
      220 sky`,
  },
  {
    id: 'air-show',
    grade: 1,
    text: `town
      220 sky  flypast gates=7
      250 170 below
      270 160 below
      260 sky
      280 160 below
      260 160 below  seed x=0 y=220
      240 sky
      220 sky`,
  },
];
