import { arch, bands, bricks, line, lit, oval, polygon, type Shape, taper } from './sketch.ts';

function storey(level: number, half: number): Shape[] {
  return [
    taper(lit('c', 'T', half - 4), 0, level, level + 14, half),
    ...[-0.5, 0.4].map((side) => taper('l', side * half, level + 4, level + 10, 2)),
    polygon(
      'J',
      `${-half - 10},${level + 18} ${-half - 5},${level + 12} ${half + 5},${level + 12} ${half + 10},${level + 18}`,
    ),
    taper(lit('w', 'L', half / 2), 0, level + 16, level + 22, half + 7, half - 6),
  ];
}

export const peaks: Record<string, Shape[]> = {
  viaduct: [
    polygon(bricks('S', 'u'), '-49,0 -42,44 42,44 49,0'),
    ...[-26, 0, 26].flatMap((x) => [arch('s', x, 0, 38, 11), arch(null, x, 0, 35, 9)]),
    taper('w', 0, 43, 46, 44),
    ...[
      [-22, 73, 4],
      [-14, 78, 5],
      [-3, 81, 6],
    ].map(([x, y, radius]) => oval('w', x, y, radius)),
    taper('U', -25, 58, 67, 2, 3),
    taper('V', -19, 49, 59, 11),
    taper('V', -7, 49, 65, 5),
    taper('l', -7, 57, 62, 2),
    taper('I', 18, 49, 62, 17),
    taper('w', 18, 62, 65, 18, 16),
    ...[7, 14, 22, 29].map((x) => taper('l', x, 55, 60, 2)),
    ...[-24, -16, -7, 8, 28].map((x) => oval('U', x, 49, 3)),
  ],
  chalet: [
    ...[
      [21, 66, 3],
      [25, 73, 4],
    ].map(([x, y, radius]) => oval('s', x, y, radius)),
    taper(bricks('S', 'u', 3), 19, 40, 60, 4),
    polygon(bands('n', 'q', 4), '-28,0 -28,34 0,56 28,34 28,0'),
    taper(lit('c', 't', 22), 0, 0, 16, 28),
    line('N', 4, '-36,28 0,56 36,28'),
    line('w', 6, '-36,32 0,60 36,32'),
    ...[
      [-18, 6],
      [16, 6],
      [-13, 26],
      [13, 26],
      [0, 39],
    ].flatMap(([x, y]) => [taper('V', x, y, y + 7, 6), taper('l', x, y, y + 7, 3)]),
    taper((x, y) => (y > 22 || Math.round(x + 50.5) % 3 ? 'T' : 'N'), 0, 17, 24, 31),
    arch('N', 0, 0, 14, 4),
  ],
  pagoda: [
    ...storey(12, 18),
    ...storey(33, 14),
    ...storey(54, 10),
    taper(bands('y', 'd', 3), 0, 75, 92, 3, 0.6),
    taper(lit(bricks('S', 'u'), 'u', 18), 0, 0, 13, 30, 24),
    taper(bands('w', 'L', 3), 0, 0, 13, 9, 5),
  ],
  tallSnowman: [
    line('N', 2, '-14,44 -32,54 -38,53'),
    line('N', 2, '14,44 30,56 32,63'),
    ...[
      [17, 24],
      [43, 17],
      [64, 13],
    ].flatMap(([y, radius]) => [oval('P', 0, y, radius), oval('w', -2, y + 1.5, radius - 2.5)]),
    taper('U', 0, 74, 90, 8, 9),
    taper('v', 0, 76, 79, 8),
    taper('U', 0, 73, 76, 14),
    line('v', 5, '-11,54 0,52 10,54 12,40'),
    ...[
      [-6, 67],
      [3, 67],
      [-2, 44],
      [-2, 37],
      [-2, 24],
    ].map(([x, y]) => oval('U', x, y, 1.8)),
    polygon('o', '-1,65 -17,62 -1,60'),
  ],
  skiJump: [
    line('n', 1, '-34,0 -18,16 -34,32 -18,46 -34,62'),
    line('n', 1, '-18,30 0,0 18,20'),
    ...[
      [-34, 70],
      [-18, 52],
      [0, 30],
      [18, 20],
      [34, 22],
    ].map(([x, top]) => line('q', 2, `${x},0 ${x},${top}`)),
    line('B', 5, '-30,68 -12,42 2,27 16,20 28,20 40,25'),
    line('w', 3, '-29,71 -11,45 3,30 16,23 28,23 40,28'),
    taper('n', -35, 68, 82, 8),
    taper('l', -35, 73, 79, 4),
    taper('w', -35, 82, 89, 12, 0),
    line('q', 1, '38,28 38,44'),
    polygon('y', '39,44 48,41 39,37'),
  ],
};
