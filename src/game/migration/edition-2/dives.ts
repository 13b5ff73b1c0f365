/** Stretches for the diver. Each has open water after the plunge, and open sky after the leap. */

import type { StretchText } from '../stretch.ts';

export const dives: StretchText[] = [
  {
    id: 'canal',
    grade: 1,
    text: `town
      200 sky  diver gates=6
      210 sky
      280 150 above  seed x=0 y=300
      290 140 above  crates x=0 y=308 rows=7 columns=2
      210 sky  crates x=-20 y=332 rows=5 columns=4
      150 160 below  seed x=0 y=140
      190 sky
      220 sky`,
  },
  {
    id: 'waterworks',
    grade: 3,
    text: `town
      200 sky  diver gates=7
      220 sky
      240 160
      300 140 tunnel  seed x=-20 y=340
      230 136 tunnel  updraft x=-78 lift=25
      150 136 tunnel
      200 130 tunnel  slide travel=25 period=500 phase=25  seed x=-78 y=135
      190 sky
      220 sky`,
  },
  {
    id: 'bloom',
    grade: 1,
    text: `coast
      200 sky  diver gates=7
      210 sky
      240 sky  jellyfish x=-40 y=110 count=1 travel=20 phase=0
        jellyfish x=30 y=350 count=1 travel=15 phase=50
      170 sky  jellyfish x=-20 y=265 count=2 travel=20 phase=25  seed x=-20 y=130
      260 sky  jellyfish x=-40 y=90 count=2 travel=10 phase=0
        jellyfish x=20 y=150 count=1 travel=15 phase=0
      200 sky  jellyfish x=-30 y=330 count=2 travel=20 phase=50
        jellyfish x=30 y=75 count=1 travel=10 phase=50
      250 sky  jellyfish x=0 y=140 count=3 travel=10 phase=0  seed x=0 y=290
      190 sky
      220 sky`,
  },
  {
    id: 'shipwreck',
    grade: 2,
    text: `coast
      200 sky  diver gates=7
      230 sky
      290 160 above  crates x=-70 y=344 rows=4 columns=2
      310 150 tunnel  crates x=-78 y=310 rows=6 columns=3  seed x=-78 y=350
      300 150 tunnel  crates x=-78 y=310 rows=6 columns=3
      200 sky  jellyfish x=20 y=330 count=2 travel=10 phase=0
      140 160 below  seed x=0 y=70
      180 sky
      220 sky`,
  },
  {
    id: 'pearl-diver',
    grade: 3,
    text: `coast
      200 sky  diver gates=7
      190 sky
      120 140 below
      300 sky  jellyfish x=30 y=120 count=4 travel=0 phase=0  seed x=20 y=325
      150 sky  spikes x=20 height=127 count=4
      280 sky  jellyfish x=30 y=120 count=4 travel=0 phase=0  spikes x=-50 height=40 count=2
        seed x=40 y=310
      170 140 below
      190 sky
      220 sky`,
  },
  {
    id: 'oasis',
    grade: 2,
    text: `desert
      200 sky  diver gates=6
      220 sky
      230 sky  whirlwind x=-50 y=260 pull=45  jellyfish x=-30 y=90 count=2 travel=0 phase=0
        seed x=-50 y=270
      170 sky  whirlwind x=-20 y=150 pull=45  spikes x=20 height=120 count=3
      230 160 above
      170 160 below  updraft x=-80 lift=35  seed x=0 y=130
      190 sky
      220 sky`,
  },
  {
    id: 'under-the-ice',
    grade: 2,
    text: `peaks
      200 sky  diver gates=7
      220 sky
      240 sky  spikes x=0 height=-70 count=7
      270 sky  spikes x=0 height=-120 count=6  seed x=0 y=195
      130 sky  spikes x=20 height=110 count=3  seed x=0 y=62
      250 sky  spikes x=20 height=-100 count=3  spikes x=20 height=50 count=3
      230 sky  spikes x=0 height=-90 count=5  spikes x=0 height=70 count=5
      190 sky
      220 sky`,
  },
  {
    id: 'bobbing-bergs',
    grade: 4,
    text: `peaks
      200 sky  diver gates=6
      220 sky
      250 130 above  spring pull=-90 lead=200
      200 120  spring pull=70 lead=200  seed x=-78 y=270
      260 116  spring pull=-70 lead=200
      190 116  spring pull=70 lead=250  seed x=-78 y=190
      190 sky
      220 sky`,
  },
  {
    id: 'the-abyss',
    grade: 3,
    text: `aurora
      200 sky  diver gates=7
      230 sky  lantern gates=6 radius=170
      270 sky  jellyfish x=0 y=120 count=4 travel=0 phase=0
      300 sky  jellyfish x=0 y=150 count=5 travel=0 phase=0  seed x=0 y=370
      310 sky  jellyfish x=-80 y=190 count=2 travel=10 phase=0  jellyfish x=0 y=160 count=5 travel=0 phase=0
      240 sky  sparks count=2 radius=100 period=680 phase=25  seed x=0 y=240
      160 sky  jellyfish x=0 y=310 count=4 travel=0 phase=0
      180 sky
      220 sky`,
  },
];
