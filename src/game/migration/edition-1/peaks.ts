import type { StretchText } from '../stretch.ts';

export const peaks: StretchText[] = [
  {
    id: 'boing',
    grade: 1,
    text: `peaks
      230 sky
      230 140  spring pull=60 lead=300  seed x=-78 y=304
      220 sky
      220 134  spring pull=-60 lead=260  seed x=-78 y=110
      220 130`,
  },
  {
    id: 'hop',
    grade: 1,
    text: `peaks
      250 sky
      220 sky  pad x=-100 y=320 rise=170  seed x=-45 y=130
      230 130
      230 sky  pad x=-110 y=330 rise=190  seed x=-50 y=110
      240 126
      220 126`,
  },
  {
    id: 'hedge',
    grade: 2,
    text: `peaks
      250 sky
      230 sky  pad x=-128 y=300 rise=150  wasps x=-45 y=310 count=6 angle=90 travel=0 phase=0
        seed x=-45 y=98
      250 120 above
      220 118  spring pull=60 lead=210
      230 118  seed x=-78 y=318
      220 116`,
  },
  {
    id: 'bungees',
    grade: 3,
    text: `peaks
      220 118  spring pull=80 lead=200
      220 116  spring pull=-80 lead=200  seed x=-78 y=278
      230 114  spring pull=70 lead=180
      220 114  spring pull=-60 lead=250  seed x=-78 y=150
      220 112`,
  },
  {
    id: 'hairpin',
    grade: 3,
    text: `peaks
      270 124 above  seed x=-78 y=340
      180 sky  wasps x=-78 y=310 count=5 angle=35 travel=0 phase=0
        wasps x=-78 y=140 count=5 angle=35 travel=0 phase=0
      150 116 below
      250 sky  wasps x=-78 y=285 count=6 angle=140 travel=0 phase=0
        wasps x=-78 y=112 count=6 angle=140 travel=0 phase=0
      270 112  seed x=-78 y=335
      220 110`,
  },
  {
    id: 'moguls',
    grade: 4,
    text: `peaks
      250 108  pad x=-70 y=285 rise=120
      240 106  pad x=-70 y=272 rise=140  seed x=-78 y=178
      200 106  spring pull=-80 lead=200
      240 106  pad x=-70 y=276 rise=160
      220 104  spring pull=80 lead=250  seed x=-78 y=172
      220 104`,
  },
  {
    id: 'ridge',
    grade: 4,
    text: `peaks
      160 108  wasps x=-78 y=275 count=4 angle=35 travel=0 phase=0
      180 106  spring pull=80 lead=200  seed x=-78 y=146
      250 106  wasps x=-78 y=295 count=4 angle=145 travel=0 phase=0
        wasps x=-78 y=130 count=4 angle=145 travel=0 phase=0
      200 104  spring pull=-100 lead=200
      240 104  spring pull=60 lead=300  seed x=-78 y=308
      170 104  wasps x=-78 y=275 count=4 angle=30 travel=0 phase=0
      220 104`,
  },
];
