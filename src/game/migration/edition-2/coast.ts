import type { StretchText } from '../stretch.ts';

export const coast: StretchText[] = [
  {
    id: 'rainbow',
    grade: 1,
    text: `coast
      220 sky
      150 sky  ball x=-115 y=330 drift=0 lead=63  ball x=-80 y=290 drift=0 lead=82
        ball x=-45 y=260 drift=0 lead=94
      170 sky  ball x=-115 y=260 drift=0 lead=94  ball x=-80 y=290 drift=0 lead=82
        ball x=-45 y=330 drift=0 lead=63  seed x=-115 y=200
      250 144 above  seed x=0 y=320
      220 136`,
  },
  {
    id: 'buoys',
    grade: 2,
    text: `coast
      210 sky  tide gates=5 height=90
      190 130 below  slide travel=45 period=360 phase=0  seed x=0 y=70
      190 130 below  slide travel=45 period=360 phase=35
      190 126 below  slide travel=45 period=360 phase=70  seed x=0 y=255
      170 122 below  slide travel=45 period=360 phase=5
      220 122`,
  },
  {
    id: 'cargo',
    grade: 2,
    text: `coast
      210 124  tide gates=4 height=110
      180 sky  crates x=-60 y=196 rows=8 columns=3  wasps x=-60 y=75 count=3 angle=0 travel=0 phase=0
        seed x=-60 y=245
      170 114  crates x=-70 y=244 rows=4 columns=3
      210 112 above  crates x=0 y=220 rows=6 columns=2  seed x=-78 y=95
      220 112`,
  },
  {
    id: 'rock-pools',
    grade: 3,
    text: `coast
      270 116 above  spikes x=0 height=56 count=3
      210 sky  ball x=-100 y=290 drift=0 lead=82  spikes x=-10 height=125 count=2  seed x=-10 y=160
      280 108 above  spikes x=0 height=56 count=5
      230 106  ball x=-78 y=150 drift=0 lead=128
      280 104 above  spikes x=0 height=60 count=3  seed x=-90 y=220
      220 106`,
  },
  {
    id: 'storm-surge',
    grade: 5,
    text: `coast
      190 110  tide gates=6 height=200
      140 108 above
      130 104  ball x=-78 y=190 drift=0 lead=116  seed x=-78 y=70
      135 104 above  wasps x=-78 y=60 count=2 angle=0 travel=0 phase=0
      130 102  slide travel=20 period=300 phase=25
      170 102  seed x=-78 y=95
      220 104`,
  },
];
