import type { StretchText } from '../stretch.ts';

export const peaks: StretchText[] = [
  {
    id: 'pogo',
    grade: 1,
    text: `peaks
      240 sky  pad x=-20 y=290 rise=110
      230 sky  pad x=-20 y=290 rise=130  spikes x=-95 height=60 count=3  seed x=55 y=140
      220 sky  pad x=0 y=290 rise=150  spikes x=-90 height=60 count=3
      200 sky  spikes x=-70 height=60 count=4  seed x=-70 y=110
      220 140`,
  },
  {
    id: 'jack-in-the-box',
    grade: 2,
    text: `peaks
      220 sky
      200 130 below  spring pull=90 lead=150  seed x=0 y=100
      240 130 above  spring pull=-90 lead=200
      200 126 below  spring pull=90 lead=200  seed x=-78 y=300
      220 122`,
  },
  {
    id: 'ski-jump',
    grade: 2,
    text: `peaks
      170 140
      230 140 tunnel
      290 136 tunnel  seed x=-78 y=290
      190 sky  pad x=-100 y=325 rise=197  seed x=-35 y=110
      170 130 below
      220 124`,
  },
  {
    id: 'cable-car',
    grade: 3,
    text: `peaks
      250 120
      200 sky  wasps x=-60 y=120 count=4 angle=20 travel=30 phase=25
        wasps x=-60 y=290 count=4 angle=20 travel=30 phase=25
      160 116  slide travel=30 period=400 phase=25  seed x=-70 y=235
      130 sky  wasps x=-50 y=225 count=4 angle=20 travel=20 phase=25  seed x=0 y=55
      190 114  spring pull=-60 lead=200
      220 114`,
  },
  {
    id: 'rope-bridge',
    grade: 5,
    text: `peaks
      220 116
      225 118 tunnel  spring pull=70 lead=200
      240 116 tunnel  spring pull=-70 lead=200  seed x=-78 y=255
      240 116 tunnel  spring pull=80 lead=250
      225 114 tunnel  spring pull=-60 lead=170  seed x=-78 y=205
      220 112 tunnel`,
  },
];
