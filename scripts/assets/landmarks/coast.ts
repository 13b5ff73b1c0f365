import { arch, around, bands, bricks, dome, line, lit, oval, polygon, type Shape, taper } from './sketch.ts';

const CABINS = ['p', 'b', 'l', 'm'] as const;

function turret(x: number, half: number, top: number): Shape[] {
  return [
    taper(lit(bands('t', 'T', 11), 'T', x + half / 2), x, 0, top, half + 2, half),
    taper(lit('c', 'T', x + half / 2), x, top - 2, top + 7, half + 2),
    ...[-0.5, 0.5].map((side) => taper(null, x + side * half, top + 4, top + 7, 1.5)),
    arch('n', x - 1, top - 14, top - 7, 2),
  ];
}

export const coast: Record<string, Shape[]> = {
  bigWheel: [
    oval('O', 0, 50, 34),
    oval(null, 0, 50, 31.5),
    oval('P', 0, 50, 20),
    oval(null, 0, 50, 18.5),
    ...around(8, [0, 50], 33, (x, y) => [line('O', 1, `0,50 ${x},${y}`)]),
    line('u', 3, '-18,0 0,50 18,0'),
    ...around(8, [0, 50], 33, (x, y, index) => [
      dome('I', x, y - 2, 6, 4),
      taper('u', x, y - 6, y - 2, 4),
      taper(CABINS[index % 4], x, y - 11, y - 5, 4, 6),
    ]),
    oval('l', 0, 50, 4),
    taper((x) => (Math.round(x + 50.5) % 8 < 4 ? 'w' : 'p'), 0, 0, 6, 26),
  ],
  submarine: [
    ...[-18, 14].map((x) => taper(bands('n', 'q', 4), x, 0, 24, 9, 5)),
    taper(bands('s', 'S', 3), 0, 0, 5, 42, 38),
    polygon('T', '24,32 40,47 43,47 41,32 43,17 40,17'),
    line('u', 2, '0,56 0,68 -7,68'),
    taper(lit('y', 'd', 3), -2, 42, 58, 11, 8),
    oval((_, y) => (y < 26 ? 'd' : y > 42 ? 'c' : 'y'), -2, 32, 38, 15),
    ...[-20, -4, 12].flatMap((x) => [oval('n', x, 33, 5.5), oval('b', x, 33, 4), oval('w', x - 1, 35, 1.3)]),
    oval('b', -3, 52, 2),
  ],
  galleon: [
    ...[
      [-12, 84],
      [14, 72],
    ].flatMap(([x, top]) => [
      line('N', 2, `${x},18 ${x},${top + 8}`),
      polygon(
        lit('c', 't', x + 5),
        `${x - 10},${top} ${x + 9},${top} ${x + 7},${top - 9} ${x + 10},${top - 16} ${x - 11},${top - 16} ${x - 13},${top - 8}`,
      ),
      polygon(
        lit('c', 't', x + 6),
        `${x - 12},${top - 19} ${x + 11},${top - 19} ${x + 9},${top - 30} ${x + 12},${top - 42} ${x + 4},${top - 38} ${x},${top - 43} ${x - 13},${top - 42} ${x - 15},${top - 30}`,
      ),
    ]),
    polygon('U', '-11,93 4,92 0,89 4,86 -11,86'),
    line('N', 2, '-32,25 -47,35'),
    polygon(bands('n', 'q', 4), '-38,28 -22,22 20,22 22,32 39,34 35,14 26,0 -22,0 -32,12'),
    line('T', 2, '-37,27 -22,21 20,21 22,31 38,33'),
    ...[-16, -2, 12].map((x) => oval('N', x, 13, 2.5)),
    ...[27, 32].map((x) => taper('l', x, 23, 28, 1.5)),
    dome('t', -18, 0, 26, 6),
    dome('t', 24, 0, 20, 4),
  ],
  lighthouse: [
    taper(lit(bands('w', 'I', 24, 12), bands('s', 'J', 24, 12), 7, -0.06), 0, 10, 72, 13, 7),
    taper('l', 0, 74, 84, 6),
    ...[-3, 3].map((x) => line('u', 1, `${x},74 ${x},84`)),
    taper('u', 0, 71, 75, 9, 11),
    dome(lit('I', 'J', 3), 0, 84, 8),
    line('u', 1, '0,92 0,97'),
    ...[38, 62].map((y) => arch('u', -1, y, y + 6, 2)),
    arch('u', -1, 12, 22, 3),
    dome(lit('S', 'u', 10), 0, 0, 24, 14),
    dome(lit('s', 'S', -17), -20, 0, 12, 9),
    dome(lit('S', 'u', 25), 23, 0, 9, 6),
  ],
  sandcastle: [
    line('n', 1, '0,60 0,82'),
    polygon('b', '1,82 15,77 1,72'),
    ...turret(0, 10, 56),
    taper(bricks('t', 'T', 6), 0, 0, 26, 26),
    ...turret(-26, 7, 34),
    ...turret(26, 7, 34),
    arch('n', 0, 0, 19, 7),
    dome('c', -30, 0, 12, 4),
    dome('c', 28, 0, 14, 4),
  ],
};
