import type { StretchText } from '../stretch.ts';

export const desert: StretchText[] = [
  {
    id: 'tailwind',
    grade: 1,
    text: `desert
      250 sky  updraft x=-50 lift=60
      200 sky  updraft x=-120 lift=60  updraft x=-45 lift=60  seed x=-45 y=90
      170 160 below  updraft x=-100 lift=50
      230 sky  spikes x=-40 height=70 count=4  seed x=-30 y=285
      220 140`,
  },
  {
    id: 'cacti',
    grade: 1,
    text: `desert
      200 sky  spikes x=-60 height=120 count=1  spikes x=0 height=80 count=1
      280 130 above  seed x=0 y=365
      200 sky  spikes x=-30 height=127 count=2  updraft x=-90 lift=45
      270 126 above  spikes x=10 height=50 count=1
      190 sky  spikes x=-20 height=127 count=1  spikes x=30 height=90 count=1  seed x=-70 y=310
      220 120`,
  },
  {
    id: 'geyser',
    grade: 2,
    text: `desert
      290 130 above
      300 sky  seed x=-60 y=355
      130 130 below  updraft x=-100 lift=110
      130 120  seed x=-78 y=50
      250 124 above  updraft x=-90 lift=-50
      220 116`,
  },
  {
    id: 'pyramid',
    grade: 4,
    text: `desert
      260 110
      200 108  updraft x=-78 lift=30
      140 106  updraft x=-78 lift=30  seed x=-78 y=215
      110 106  whirlwind x=0 y=110 pull=60
      175 106  updraft x=-78 lift=-60
      245 106  updraft x=-78 lift=-60  seed x=-78 y=170
      220 106`,
  },
  {
    id: 'antlion',
    grade: 3,
    text: `desert
      240 112
      230 sky  whirlwind x=-60 y=300 pull=140  spikes x=-60 height=100 count=5
        wasps x=-60 y=120 count=3 angle=0 travel=0 phase=0  seed x=-60 y=262
      220 106
      220 104 above  whirlwind x=-20 y=280 pull=150  spikes x=-20 height=115 count=5
      220 106  seed x=-78 y=150`,
  },
];
