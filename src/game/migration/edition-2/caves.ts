/** Stretches for the bat. Each has a bare cave to try it in, and open sky after it. */

import type { StretchText } from '../stretch.ts';

export const caves: StretchText[] = [
  {
    id: 'basement',
    grade: 1,
    text: `town
      240 sky  bat gates=6
      260 200
      260 190  spikes x=20 height=36 count=3
      260 190  crates x=-20 y=260 rows=8 columns=2
      260 190  spikes x=-20 height=-36 count=3  seed x=40 y=260
      250 190  crates x=-60 y=250 rows=8 columns=3  seed x=0 y=170
      230 180
      220 sky`,
  },
  {
    id: 'sewer',
    grade: 3,
    text: `town
      240 sky  bat gates=7
      280 180
      310 130  spikes x=0 height=28 count=2
      320 110  spikes x=0 height=-26 count=2  seed x=-78 y=315
      320 104  spikes x=-10 height=26 count=2
      300 110  spikes x=-20 height=-26 count=2
      260 140  spikes x=-30 height=30 count=2  seed x=20 y=320
      230 170
      220 sky`,
  },
  {
    id: 'blowhole',
    grade: 2,
    text: `coast
      240 sky  bat gates=7
      290 190
      300 170  spikes x=10 height=36 count=3
      200 190  spikes x=-20 height=50 count=5  seed x=-20 y=220
      110 170  crates x=0 y=110 rows=7 columns=2
      190 190  spikes x=10 height=-44 count=4
      290 170  seed x=0 y=220
      230 180  spikes x=-50 height=36 count=2
      220 sky`,
  },
  {
    id: 'scorpion-den',
    grade: 2,
    text: `desert
      240 sky  bat gates=7
      250 200
      230 200  spikes x=0 height=40 count=8
      230 200  spikes x=-20 height=60 count=6  seed x=-20 y=200
      230 200  spikes x=30 height=-40 count=5
      230 200  spikes x=0 height=-60 count=8  seed x=0 y=260
      230 190  crates x=-20 y=230 rows=8 columns=2
      220 170  spikes x=-60 height=36 count=2
      220 sky`,
  },
  {
    id: 'crusher',
    grade: 4,
    text: `desert
      240 sky  bat gates=7
      240 190
      230 150  slide travel=50 period=360 phase=0  spikes x=0 height=34 count=2
      230 140  slide travel=50 period=360 phase=50  spikes x=0 height=-34 count=2  seed x=-78 y=230
      230 140  slide travel=50 period=360 phase=0  spikes x=-10 height=34 count=2
      230 140  slide travel=50 period=360 phase=50  spikes x=-20 height=-34 count=2
      230 160  spikes x=-30 height=34 count=2  seed x=40 y=230
      220 170
      220 sky`,
  },
  {
    id: 'stairwell',
    grade: 1,
    text: `peaks
      240 sky  bat gates=6
      290 170
      240 160  seed x=0 y=172
      190 160  spikes x=0 height=34 count=2
      140 160  crates x=-20 y=140 rows=6 columns=2  seed x=30 y=140
      170 180  spikes x=20 height=-34 count=2
      220 180
      220 sky`,
  },
  {
    id: 'cathedral',
    grade: 2,
    text: `aurora
      240 sky  bat gates=6
      230 200  lantern gates=6 radius=200
      200 sky  sparks count=3 radius=50 period=600 phase=25  spikes x=0 height=36 count=3
      200 sky  crates x=0 y=200 rows=10 columns=1  seed x=50 y=200
      200 sky  spikes x=-10 height=-60 count=4
      210 200  seed x=-20 y=200
      220 170
      220 sky`,
  },
  {
    id: 'zipper',
    grade: 5,
    text: `aurora
      240 sky  bat gates=7
      240 170
      230 140  spikes x=20 height=32 count=1
      230 130  spikes x=-50 height=-30 count=1  spikes x=35 height=30 count=1
      220 124  spikes x=-40 height=-30 count=1  spikes x=40 height=30 count=1  seed x=0 y=220
      220 124  spikes x=-40 height=-30 count=1  spikes x=40 height=30 count=1
      230 140  spikes x=-35 height=-32 count=1  seed x=30 y=230
      220 170
      220 sky`,
  },
];
