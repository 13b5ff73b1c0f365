import type { StretchText } from '../stretch.ts';

export const aurora: StretchText[] = [
  {
    id: 'glowworm',
    grade: 1,
    text: `aurora
      230 sky
      230 sky  sparks count=2 radius=75 period=640 phase=25  seed x=0 y=130
      220 136
      220 sky  sparks count=2 radius=80 period=600 phase=25  seed x=0 y=330
      220 130`,
  },
  {
    id: 'dusk',
    grade: 1,
    text: `aurora
      230 140  lantern gates=4 radius=190
      200 136  seed x=-78 y=122
      240 132
      210 130  seed x=-78 y=308
      230 sky
      220 128`,
  },
  {
    id: 'grotto',
    grade: 3,
    text: `aurora
      230 134  lantern gates=5 radius=170
      190 128 tunnel  seed x=-78 y=158
      200 124 tunnel
      245 122 tunnel  seed x=-78 y=268
      230 120 tunnel
      220 118`,
  },
  {
    id: 'carousel',
    grade: 4,
    text: `aurora
      220 sky  sparks count=4 radius=80 period=500 phase=0  seed x=0 y=156
      240 116
      200 sky  sparks count=4 radius=80 period=480 phase=10
      220 114  sparks count=2 radius=66 period=600 phase=22  seed x=-78 y=320
      230 sky
      220 112`,
  },
  {
    id: 'will-o-the-wisp',
    grade: 4,
    text: `aurora
      210 118  lantern gates=6 radius=160
      230 112  sparks count=2 radius=66 period=600 phase=25
      180 112  seed x=-78 y=135
      220 sky  sparks count=4 radius=80 period=500 phase=0
      240 110  seed x=-78 y=293
      200 108
      220 108`,
  },
  {
    id: 'catherine-wheel',
    grade: 4,
    text: `aurora
      220 106  sparks count=2 radius=66 period=600 phase=22
      190 104  seed x=-78 y=120
      220 sky  sparks count=4 radius=84 period=420 phase=5
        wasps x=-78 y=30 count=3 angle=90 travel=0 phase=0
      200 104  sparks count=2 radius=70 period=600 phase=28
      240 104  sparks count=2 radius=60 period=560 phase=24  seed x=-78 y=284
      220 104`,
  },
  {
    id: 'deep-cave',
    grade: 5,
    text: `aurora
      220 112  lantern gates=6 radius=150
      180 108 tunnel  seed x=-78 y=158
      195 108 tunnel  sparks count=2 radius=70 period=600 phase=20
      230 108 tunnel
      210 106 tunnel  slide travel=20 period=360 phase=25
      185 106 tunnel  seed x=-78 y=238
      220 106 tunnel`,
  },
];
