import type { StretchText } from '../stretch.ts';

export const desert: StretchText[] = [
  {
    id: 'thermal',
    grade: 1,
    text: `desert
      270 sky
      170 150 below  updraft x=-85 lift=70  seed x=-60 y=80
      250 sky  seed x=-78 y=338
      230 140 above  updraft x=-70 lift=40
      220 136`,
  },
  {
    id: 'dust',
    grade: 1,
    text: `desert
      230 sky  whirlwind x=-78 y=220 pull=60
      220 140 above  seed x=-78 y=318
      200 sky  whirlwind x=-78 y=150 pull=80  seed x=-78 y=90
      230 134
      240 130
      220 130`,
  },
  {
    id: 'downdraft',
    grade: 3,
    text: `desert
      160 140
      200 140 tunnel  updraft x=-78 lift=-50
      260 134 tunnel  updraft x=-78 lift=-70  seed x=-78 y=270
      280 134 tunnel
      240 sky  seed x=-78 y=314
      220 126`,
  },
  {
    id: 'gusts',
    grade: 2,
    text: `desert
      260 sky
      230 124 above  updraft x=-70 lift=85  seed x=-70 y=340
      200 118  updraft x=-78 lift=-80
      150 122 below  updraft x=-85 lift=55  seed x=-60 y=70
      240 sky
      220 116`,
  },
  {
    id: 'devil',
    grade: 3,
    text: `desert
      230 sky  whirlwind x=-78 y=240 pull=100  wasps x=-78 y=240 count=1 angle=0 travel=0 phase=0
        seed x=-78 y=295
      220 118
      230 114  whirlwind x=-60 y=280 pull=120
      200 114  whirlwind x=-60 y=160 pull=120  seed x=-78 y=120
      220 112`,
  },
  {
    id: 'quicksand',
    grade: 5,
    text: `desert
      190 130
      260 130 tunnel  updraft x=-78 lift=-90
      270 200 tunnel  updraft x=-110 lift=-100  wasps x=-60 y=232 count=3 angle=90 travel=0 phase=0
      290 124 tunnel  seed x=-78 y=323
      230 116 tunnel  updraft x=-78 lift=-70
      180 112 tunnel  seed x=-78 y=163
      220 110`,
  },
  {
    id: 'twisters',
    grade: 5,
    text: `desert
      230 108  whirlwind x=-60 y=280 pull=140
      200 106  whirlwind x=-70 y=160 pull=150  seed x=-70 y=118
      220 sky  whirlwind x=-78 y=230 pull=150  wasps x=-78 y=230 count=2 angle=90 travel=0 phase=0
        wasps x=-78 y=40 count=3 angle=90 travel=0 phase=0
      200 106  whirlwind x=-60 y=250 pull=130
      230 104  whirlwind x=-78 y=180 pull=130  seed x=-78 y=298
      220 104`,
  },
  {
    id: 'flue',
    grade: 5,
    text: `desert
      220 112
      190 110 tunnel  updraft x=-78 lift=45
      235 108 tunnel  updraft x=-78 lift=-100  seed x=-78 y=240
      220 110 tunnel  whirlwind x=-78 y=220 pull=110
      185 108 tunnel  updraft x=-78 lift=30
      210 106 tunnel  updraft x=-78 lift=-100  seed x=-78 y=152
      200 104 tunnel
      220 104`,
  },
];
