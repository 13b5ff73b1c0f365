import type { StretchText } from '../stretch.ts';

export const coast: StretchText[] = [
  {
    id: 'paddle',
    grade: 1,
    text: `coast
      230 sky  ball x=-78 y=330 drift=0 lead=63
      220 sky  ball x=-78 y=260 drift=0 lead=94  seed x=-78 y=100
      240 140 above
      210 sky  ball x=-78 y=130 drift=0 lead=133  seed x=-78 y=306
      220 134`,
  },
  {
    id: 'shallows',
    grade: 1,
    text: `coast
      230 sky  tide gates=4 height=110
      200 140 above  seed x=-78 y=267
      190 136
      200 136 above  seed x=-78 y=255
      220 sky
      220 130`,
  },
  {
    id: 'volley',
    grade: 2,
    text: `coast
      220 sky  ball x=-100 y=250 drift=0 lead=97  ball x=-55 y=210 drift=0 lead=110
      230 126 above  seed x=-78 y=310
      200 sky  ball x=-100 y=150 drift=0 lead=128  ball x=-50 y=120 drift=0 lead=136
      240 120  seed x=-78 y=140
      210 120  ball x=-78 y=290 drift=0 lead=82
      220 120`,
  },
  {
    id: 'keeper',
    grade: 3,
    text: `coast
      270 120 fork  ball x=-45 y=235 drift=0 lead=102  seed x=0 y=114
      190 sky
      260 116 fork  ball x=-45 y=115 drift=0 lead=137
      200 sky  seed x=-78 y=330
      220 116`,
  },
  {
    id: 'spring-tide',
    grade: 2,
    text: `coast
      200 sky  tide gates=5 height=190
      150 sky
      140 120 above  seed x=-78 y=82
      135 116
      150 116 above  seed x=-78 y=190
      200 sky
      220 114`,
  },
  {
    id: 'under-the-pier',
    grade: 2,
    text: `coast
      310 124 above
      270 sky  wasps x=-78 y=240 count=3 angle=0 travel=0 phase=0
        wasps x=-78 y=105 count=8 angle=90 travel=0 phase=0
      320 120 above  seed x=-78 y=365
      270 sky  wasps x=-78 y=252 count=3 angle=0 travel=0 phase=0
        wasps x=-78 y=115 count=8 angle=90 travel=0 phase=0
      300 112  seed x=-78 y=350
      220 110`,
  },
  {
    id: 'breakers',
    grade: 4,
    text: `coast
      200 110  tide gates=5 height=120  ball x=-78 y=250 drift=0 lead=97
      170 108  seed x=-78 y=100
      200 108 above  ball x=-100 y=120 drift=0 lead=136
      170 106  ball x=-60 y=230 drift=0 lead=104
      190 106  seed x=-78 y=221
      220 106`,
  },
  {
    id: 'juggler',
    grade: 4,
    text: `coast
      210 106  ball x=-78 y=270 drift=0 lead=90  seed x=-78 y=142
      240 106  ball x=-100 y=130 drift=0 lead=133  ball x=-55 y=320 drift=0 lead=68
      190 104  ball x=-78 y=270 drift=0 lead=90
      200 104  slide travel=30 period=360 phase=25
      240 104  ball x=-78 y=150 drift=0 lead=128  seed x=-78 y=310
      190 104  ball x=-78 y=280 drift=0 lead=86
      220 104`,
  },
];
