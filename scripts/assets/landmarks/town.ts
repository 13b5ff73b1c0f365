import { arch, around, bands, bricks, dome, line, lit, oval, polygon, type Shape, taper } from './sketch.ts';

export const town: Record<string, Shape[]> = {
  windmill: [
    dome(lit('m', 'M', 8), 0, 0, 30, 9),
    taper(lit(bands('c', 't', 8), 'T', 7, -0.07), 0, 5, 54, 15, 9),
    dome(lit('I', 'J', 4), 0, 54, 11, 12),
    taper('n', 0, 22, 24, 17),
    arch('N', -2, 5, 17, 4),
    arch('l', -1, 30, 37, 2),
    ...around(4, [0, 57], 36, (x, y) => {
      const along = (share: number, aside: number): string =>
        `${x * share + (y - 57) * aside},${57 + (y - 57) * share - x * aside}`;
      return [
        polygon(
          (u, v) => (Math.round(u + 99) % 4 && Math.round(v) % 4 ? 'w' : 't'),
          [along(0.25, 0), along(1, 0), along(1, 0.26), along(0.25, 0.22)].join(' '),
        ),
        line('q', 2, `0,57 ${x},${y}`),
      ];
    }),
    oval('N', 0, 57, 3),
  ],
  launchPad: [
    line('I', 1, '14,4 26,14 14,24 26,34 14,44 26,54 14,64 26,74 14,84'),
    line('J', 2, '14,0 14,84 26,84 26,0'),
    line('J', 2, '0,62 14,62'),
    line('J', 2, '0,40 14,40'),
    line('S', 1, '20,84 20,96'),
    oval('l', 20, 96, 2),
    polygon('B', '-22,5 -21,20 -7,38 7,20 8,5 0,14 -14,14'),
    taper('u', -7, 6, 13, 6, 4),
    taper(lit('w', 's', -3), -7, 12, 66, 8),
    dome(lit('b', 'B', -4), -7, 66, 8, 22),
    taper(lit('b', 'B', -3), -7, 30, 35, 8),
    oval('S', -8, 54, 4.5),
    oval('l', -8, 54, 3),
    taper(bands('s', 'S', 3), 2, 0, 6, 30, 27),
  ],
  clockTower: [
    taper(lit(bricks('F', 'H'), 'I', 22), 0, 0, 20, 28),
    taper(lit('v', 'V', 18), 0, 20, 28, 30, 22),
    taper(lit(bricks('F', 'H'), 'I', 6), 0, 0, 58, 10),
    taper(lit('c', 'T', 9), 0, 56, 79, 12),
    taper(lit('v', 'V', 3, -0.02), 0, 79, 100, 14, 0),
    oval('n', -1, 67, 9.5),
    oval('l', -1, 67, 8),
    line('N', 1, '-1,73 -1,67 3,65'),
    arch('N', -1, 0, 16, 5),
    ...[26, 42].map((y) => arch('J', -1, y, y + 10, 2)),
    ...[-19, 17].map((x) => arch('l', x, 6, 15, 3)),
  ],
  waterTower: [
    line('S', 1, '-18,2 15,22 -13,44'),
    line('S', 1, '18,2 -15,22 13,44'),
    line('u', 3, '-19,0 -13,46'),
    line('u', 3, '19,0 13,46'),
    line('u', 2, '-16,22 16,22'),
    taper(
      lit((x) => (Math.round(x + 50.5) % 5 ? 'T' : 'n'), 'n', 11),
      0,
      46,
      74,
      18,
    ),
    ...[51, 68].map((y) => taper('q', 0, y, y + 2, 18)),
    taper('u', 0, 44, 47, 22),
    taper(lit('v', 'V', 5), 0, 74, 86, 22, 0),
    oval('w', -2, 59, 4),
    taper('w', -2, 60, 67, 3.6, 0),
  ],
  hiveOak: [
    polygon(lit('n', 'q', -4), '-22,0 -13,8 -12,30 -24,50 -18,52 -6,40 2,54 8,50 1,30 2,8 11,0'),
    line('q', 4, '0,34 16,46 30,48'),
    ...[
      [-28, 58, 15],
      [24, 62, 16],
      [-14, 73, 17],
      [9, 76, 17],
      [-3, 60, 14],
    ].flatMap(([x, y, radius]) => [
      oval('v', x, y, radius, radius * 0.85),
      oval('M', x - 2, y + 2, radius - 3, radius * 0.85 - 3),
      oval('m', x - 5, y + 6, radius / 2.6, radius / 4),
    ]),
    line('N', 1, '21,46 21,40'),
    oval(lit(bands('t', 'T', 4), bands('T', 'n', 4), 25), 21, 30, 9, 11),
    oval('N', 20, 26, 2.5),
    oval('N', -6, 20, 2.5, 4),
  ],
};
