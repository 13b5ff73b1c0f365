import type { StretchText } from '../stretch.ts';

export const aurora: StretchText[] = [
  {
    id: 'moonwalk',
    grade: 1,
    text: `aurora
      230 sky  hourglass gates=4 speed=75
      170 140 below  updraft x=-78 lift=45  seed x=0 y=70
      260 140 above
      190 130  updraft x=-78 lift=45  seed x=-78 y=300
      220 130`,
  },
  {
    id: 'night-shift',
    grade: 2,
    text: `aurora
      230 130  lantern gates=5 radius=170
      260 sky  wasps x=-50 y=140 count=4 angle=90 travel=0 phase=0  seed x=-50 y=310
      190 sky  wasps x=-30 y=320 count=4 angle=90 travel=0 phase=0
      220 124  slide travel=30 period=500 phase=25
      250 sky  wasps x=-50 y=130 count=4 angle=90 travel=0 phase=0  seed x=-50 y=300
      220 122`,
  },
  {
    id: 'figure-of-eight',
    grade: 2,
    text: `aurora
      200 sky
      150 sky  sparks count=3 radius=90 period=680 phase=25  seed x=0 y=150
      210 120
      280 sky  sparks count=3 radius=90 period=680 phase=25  seed x=0 y=280
      220 114`,
  },
  {
    id: 'needle',
    grade: 4,
    text: `aurora
      230 110
      190 96  hourglass gates=4 speed=75
      250 96  seed x=-78 y=280
      170 96
      240 96  sparks count=2 radius=66 period=600 phase=25  seed x=-90 y=150
      220 106`,
  },
  {
    id: 'orrery',
    grade: 5,
    text: `aurora
      220 108
      210 106  slide travel=30 period=400 phase=25  sparks count=2 radius=66 period=600 phase=24
      230 104  seed x=-78 y=285
      210 104  slide travel=35 period=360 phase=75  sparks count=2 radius=62 period=560 phase=24
      220 sky  sparks count=4 radius=80 period=420 phase=5  seed x=0 y=160
      220 104`,
  },
];
