import type { StretchText } from '../stretch.ts';

export const town: StretchText[] = [
  {
    id: 'steps',
    grade: 1,
    text: `town
      250 150 below
      215 140 below  seed x=0 y=238
      180 140 below
      150 140 below  seed x=-78 y=80
      220 sky
      220 140`,
  },
  {
    id: 'doorways',
    grade: 1,
    text: `town
      230 150  seed x=0 y=182
      200 144
      240 144
      210 140  seed x=-78 y=286
      240 140
      220 140`,
  },
  {
    id: 'low-beams',
    grade: 1,
    text: `town
      250 150 above
      270 140 above  seed x=-78 y=331
      230 sky
      280 140 above  seed x=0 y=218
      250 140 above
      220 sky`,
  },
  {
    id: 'two-doors',
    grade: 1,
    text: `town
      240 150 fork  seed x=0 y=69
      200 sky
      170 144 fork  seed x=0 y=338
      240 sky
      220 136`,
  },
  {
    id: 'lift',
    grade: 1,
    text: `town
      230 sky
      220 150  slide travel=45 period=520 phase=0
      230 sky  seed x=-78 y=345
      220 140  slide travel=50 period=520 phase=50  seed x=0 y=315
      220 140`,
  },
  {
    id: 'underpass',
    grade: 1,
    text: `town
      230 150
      260 150 tunnel
      290 150 tunnel  seed x=-78 y=322
      250 146 tunnel
      210 140 tunnel  seed x=-78 y=182
      220 sky`,
  },
  {
    id: 'commuters',
    grade: 1,
    text: `town
      230 sky  wasps x=-78 y=310 count=3 angle=0 travel=0 phase=0
      200 130 below  seed x=-78 y=110
      220 sky  wasps x=-78 y=120 count=2 angle=0 travel=0 phase=0  seed x=-78 y=310
      250 130 above
      240 sky  wasps x=-78 y=330 count=2 angle=0 travel=0 phase=0
      220 126`,
  },
  {
    id: 'slalom',
    grade: 2,
    text: `town
      170 130 below
      270 130 above  seed x=-78 y=282
      160 124 below
      280 124 above
      170 120 below  seed x=-78 y=162
      260 120 above
      220 120`,
  },
  {
    id: 'lobby',
    grade: 2,
    text: `town
      220 124  slide travel=40 period=460 phase=10
      220 124  slide travel=40 period=460 phase=60  seed x=-78 y=310
      220 120  slide travel=45 period=440 phase=10
      220 120  slide travel=45 period=440 phase=60
      230 sky  seed x=-78 y=110
      220 116`,
  },
  {
    id: 'lanes',
    grade: 2,
    text: `town
      250 sky  wasps x=-78 y=170 count=3 angle=0 travel=0 phase=0
      270 124 above  seed x=-78 y=345
      220 sky  wasps x=-78 y=215 count=3 angle=0 travel=0 phase=0
        wasps x=-78 y=60 count=3 angle=0 travel=0 phase=0
      190 116 below
      230 116  seed x=-78 y=176
      220 116`,
  },
  {
    id: 'chimney',
    grade: 4,
    text: `town
      190 124
      140 120 tunnel  seed x=-78 y=122
      130 120 tunnel
      180 120 tunnel
      230 120 tunnel
      270 116 tunnel  seed x=-78 y=297
      220 116`,
  },
  {
    id: 'beehive',
    grade: 3,
    text: `town
      220 sky  wasps x=-78 y=80 count=4 angle=90 travel=30 phase=25
        wasps x=-78 y=350 count=3 angle=90 travel=30 phase=25
      200 112
      230 sky  wasps x=-78 y=235 count=1 angle=0 travel=0 phase=0
        wasps x=-78 y=50 count=3 angle=90 travel=0 phase=0  seed x=-78 y=288
      250 112  wasps x=-78 y=345 count=3 angle=90 travel=0 phase=0
      190 112  seed x=-78 y=144
      220 110`,
  },
  {
    id: 'three-forks',
    grade: 4,
    text: `town
      250 112 fork  seed x=0 y=98
      210 112
      180 110 fork
      240 110
      260 108 fork  seed x=0 y=110
      220 108`,
  },
  {
    id: 'gauntlet',
    grade: 4,
    text: `town
      200 106  wasps x=-78 y=310 count=4 angle=90 travel=0 phase=0
        wasps x=-78 y=85 count=4 angle=90 travel=0 phase=0
      250 106  wasps x=-78 y=110 count=5 angle=90 travel=0 phase=0  seed x=-78 y=302
      190 106  wasps x=-78 y=310 count=3 angle=90 travel=0 phase=0
      200 104  slide travel=40 period=380 phase=25
      240 104  seed x=-78 y=186
      220 104`,
  },
  {
    id: 'escalator',
    grade: 4,
    text: `town
      260 106  slide travel=30 period=360 phase=20
      200 106  slide travel=35 period=360 phase=70
      150 106  seed x=-78 y=98
      210 104  slide travel=40 period=340 phase=30
      270 104  slide travel=30 period=340 phase=80
      260 104  seed x=-78 y=340
      210 104  slide travel=40 period=360 phase=50
      220 104`,
  },
  {
    id: 'drainpipe',
    grade: 5,
    text: `town
      220 108
      255 108 tunnel  seed x=-78 y=278
      200 106 tunnel
      225 106 tunnel
      180 106 tunnel  seed x=-78 y=162
      220 106 tunnel`,
  },
];
