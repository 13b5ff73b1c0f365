import type { StretchText } from '../stretch.ts';

export const town: StretchText[] = [
  {
    id: 'warehouse',
    grade: 1,
    text: `town
      230 150  crates x=0 y=230 rows=6 columns=2
      200 sky  crates x=-40 y=304 rows=8 columns=3  seed x=-40 y=300
      180 144  crates x=0 y=180 rows=6 columns=2
      240 sky  crates x=-30 y=208 rows=16 columns=1  seed x=10 y=110
      220 136`,
  },
  {
    id: 'railings',
    grade: 1,
    text: `town
      220 sky  spikes x=-20 height=60 count=5
      240 150 above  spikes x=0 height=40 count=7  seed x=0 y=310
      190 sky  spikes x=-10 height=120 count=3
      230 140 above  spikes x=0 height=70 count=7  seed x=-78 y=130
      220 sky`,
  },
  {
    id: 'funnel',
    grade: 2,
    text: `town
      210 200
      210 170 tunnel  seed x=-78 y=270
      215 140 tunnel
      220 112 tunnel
      220 200 tunnel  seed x=-20 y=150
      220 sky`,
  },
  {
    id: 'high-dive',
    grade: 3,
    text: `town
      160 130 below
      110 124 below  seed x=0 y=50
      110 120
      290 130 above  seed x=-60 y=250
      300 118
      220 120`,
  },
];
