/**
 * Runs of forks. The first gap of each is the calm road, where birds restart and the guide tone leads. The eggs lie on
 * the other.
 */

import type { StretchText } from '../stretch.ts';

export const forks: StretchText[] = [
  {
    id: 'flyover',
    grade: 1,
    text: `town
      220 sky
      270 150 fork
      280 150 fork  seed x=0 y=109
      270 150 fork  seed x=0 y=99
      220 sky`,
  },
  {
    id: 'cellars',
    grade: 1,
    text: `town
      220 sky
      150 150 fork
      140 150 fork  crates x=-78 y=328 rows=6 columns=2  seed x=0 y=311
      150 150 fork  crates x=-78 y=328 rows=6 columns=2
      160 150 fork  seed x=0 y=331
      220 sky`,
  },
  {
    id: 'boardwalk',
    grade: 1,
    text: `coast
      210 sky
      140 150 fork  tide gates=3 height=40
      130 150 fork  seed x=0 y=301
      135 150 fork  seed x=0 y=306
      220 sky`,
  },
  {
    id: 'lighthouse',
    grade: 1,
    text: `coast
      230 sky
      290 150 fork
      290 150 fork  ball x=-78 y=185 drift=0 lead=118  seed x=0 y=119
      270 150 fork  ball x=-78 y=180 drift=0 lead=119
      260 150 fork  seed x=0 y=89
      220 sky`,
  },
  {
    id: 'mesa',
    grade: 1,
    text: `desert
      220 sky
      280 160 fork
      290 160 fork  whirlwind x=-78 y=100 pull=70  seed x=-78 y=100
      280 160 fork  whirlwind x=-78 y=120 pull=70  seed x=0 y=104
      220 sky`,
  },
  {
    id: 'dry-river',
    grade: 1,
    text: `desert
      220 sky
      160 150 fork
      140 150 fork  spikes x=-78 height=30 count=3  seed x=0 y=311
      120 150 fork  spikes x=-78 height=45 count=3
      140 150 fork  spikes x=-78 height=45 count=3  seed x=0 y=311
      220 sky`,
  },
  {
    id: 'summit',
    grade: 1,
    text: `peaks
      230 sky
      300 150 fork
      280 150 fork  pad x=-78 y=150 rise=70  seed x=0 y=109
      260 150 fork  pad x=-78 y=135 rise=70  seed x=0 y=89
      220 sky`,
  },
  {
    id: 'crevasse',
    grade: 1,
    text: `peaks
      210 sky
      140 160 fork  spring pull=-40 lead=250
      140 160 fork  spring pull=40 lead=250  seed x=-78 y=316
      140 160 fork  spring pull=-40 lead=250  seed x=-78 y=316
      220 sky`,
  },
  {
    id: 'northern-lights',
    grade: 1,
    text: `aurora
      220 sky
      280 150 fork
      280 150 fork  wasps x=-78 y=181 count=3 angle=0 travel=0 phase=0  seed x=-78 y=70
      280 150 fork  wasps x=-78 y=181 count=3 angle=0 travel=0 phase=0
      280 150 fork  wasps x=-78 y=181 count=3 angle=0 travel=0 phase=0  seed x=-78 y=130
      220 sky`,
  },
  {
    id: 'underworld',
    grade: 1,
    text: `aurora
      220 sky
      150 156 fork  lantern gates=3 radius=217
      135 156 fork  slide travel=15 period=400 phase=25  seed x=0 y=309
      150 156 fork  slide travel=15 period=400 phase=75  seed x=0 y=324
      220 sky`,
  },
];
