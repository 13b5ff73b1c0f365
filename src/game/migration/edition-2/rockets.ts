/** Stretches for the rocket. Each lifts off low, and has open sky after both changes of form. */

import type { StretchText } from '../stretch.ts';

export const rockets: StretchText[] = [
  {
    id: 'demolition',
    grade: 1,
    text: `town
      270 sky  rocket gates=6
      130 sky  crates x=-50 y=208 rows=16 columns=1
      270 sky  crates x=-70 y=208 rows=16 columns=2
      130 sky  crates x=-70 y=208 rows=16 columns=3  seed x=0 y=60
      270 sky  crates x=-70 y=208 rows=16 columns=4
      140 sky  crates x=-100 y=208 rows=16 columns=4  crates x=-4 y=208 rows=16 columns=4  seed x=-52 y=200
      230 sky
      220 sky`,
  },
  {
    id: 'chimney-pots',
    grade: 1,
    text: `town
      270 sky  rocket gates=7
      130 sky
      280 160 above  crates x=0 y=292 rows=9 columns=2
      140 150 below  seed x=0 y=110
      280 140 above  crates x=0 y=304 rows=8 columns=2
      140 130 below  crates x=0 y=133 rows=6 columns=2
      280 130 above  seed x=0 y=300
      200 sky
      220 sky`,
  },
  {
    id: 'subway',
    grade: 3,
    text: `town
      270 sky  rocket gates=7
      140 sky
      260 190
      290 170 tunnel  crates x=-78 y=275 rows=7 columns=1
      290 150 tunnel  crates x=-78 y=290 rows=6 columns=2  seed x=0 y=325
      290 150 tunnel  crates x=-78 y=290 rows=6 columns=2
      170 180 tunnel  seed x=-20 y=140
      220 sky
      220 sky`,
  },
  {
    id: 'wave-skimmer',
    grade: 2,
    text: `coast
      260 sky  rocket gates=7
      120 sky  tide gates=6 height=130
      180 sky  crates x=-20 y=222 rows=4 columns=4  seed x=-20 y=225
      100 170 below
      185 160 above  crates x=-60 y=234 rows=3 columns=3
      100 160 below  seed x=0 y=40
      180 160 above  crates x=-60 y=234 rows=3 columns=3
      200 sky
      220 sky`,
  },
  {
    id: 'skeet',
    grade: 3,
    text: `coast
      270 sky  rocket gates=6
      130 sky  crates x=-50 y=208 rows=16 columns=1
      270 sky  ball x=-115 y=260 drift=0 lead=94  ball x=-45 y=130 drift=0 lead=133
      130 sky  ball x=-115 y=140 drift=0 lead=130  ball x=-45 y=270 drift=0 lead=90  seed x=-20 y=70
      270 170  ball x=-115 y=260 drift=0 lead=94
      140 sky  ball x=-45 y=280 drift=0 lead=86  crates x=0 y=140 rows=6 columns=3  seed x=-90 y=290
      230 sky
      220 sky`,
  },
  {
    id: 'long-climb',
    grade: 2,
    text: `desert
      270 sky  rocket gates=7
      150 sky
      300 sky  crates x=0 y=328 rows=6 columns=3  seed x=0 y=350
      220 180 below  spikes x=-78 height=40 count=3
      140 180 below  spikes x=-78 height=120 count=3
      90 160 below  crates x=0 y=86 rows=7 columns=2  seed x=0 y=30
      235 190 above
      240 sky  crates x=-60 y=208 rows=16 columns=2
      220 sky`,
  },
  {
    id: 'tomb-raid',
    grade: 4,
    text: `desert
      270 sky  rocket gates=7
      140 sky
      220 160  crates x=0 y=220 rows=6 columns=2
      220 130 tunnel  crates x=-78 y=220 rows=6 columns=4
      200 200 tunnel  seed x=0 y=165
      260 200 tunnel  crates x=-78 y=230 rows=8 columns=4  seed x=0 y=295
      220 130 tunnel
      220 sky
      220 sky`,
  },
  {
    id: 'giant-slalom',
    grade: 3,
    text: `peaks
      270 sky  rocket gates=7
      130 sky
      270 sky  wasps x=0 y=120 count=5 angle=90 travel=0 phase=0  crates x=0 y=300 rows=3 columns=3
      130 sky  wasps x=0 y=290 count=6 angle=90 travel=0 phase=0  seed x=0 y=120
      270 sky  wasps x=0 y=100 count=7 angle=90 travel=0 phase=0  crates x=0 y=300 rows=3 columns=3
      130 sky  wasps x=0 y=295 count=7 angle=90 travel=0 phase=0  crates x=0 y=100 rows=3 columns=3
      260 sky  wasps x=0 y=85 count=6 angle=90 travel=0 phase=0  seed x=0 y=275
      210 sky
      220 sky`,
  },
  {
    id: 'shooting-star',
    grade: 2,
    text: `aurora
      270 sky  rocket gates=6
      130 sky  lantern gates=5 radius=217
      220 sky  sparks count=2 radius=100 period=680 phase=25  crates x=0 y=220 rows=3 columns=3
      130 sky  seed x=0 y=110
      220 sky  sparks count=2 radius=100 period=680 phase=25  crates x=0 y=220 rows=3 columns=3
        seed x=0 y=220
      140 180
      230 sky
      220 sky`,
  },
  {
    id: 'bullet-time',
    grade: 4,
    text: `aurora
      270 sky  rocket gates=6
      130 sky  crates x=-50 y=208 rows=16 columns=2
      240 112  hourglass gates=4 speed=55
      160 104  crates x=-78 y=208 rows=16 columns=1  seed x=-78 y=270
      260 100  crates x=-78 y=208 rows=16 columns=1
      190 100  crates x=-78 y=208 rows=16 columns=3  seed x=-78 y=150
      230 sky
      220 sky`,
  },
];
