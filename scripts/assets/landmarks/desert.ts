import { arch, bands, bricks, dome, line, lit, oval, polygon, type Shape, taper } from './sketch.ts';

function onion(x: number, y: number, radius: number): Shape[] {
  const tiles = lit('C', 'D', x + radius / 3);
  return [
    oval(tiles, x, y + radius * 0.6, radius, radius * 0.9),
    taper(tiles, x, y + radius * 1.2, y + radius * 2.3, radius * 0.55, 0),
  ];
}

function pyramid(x: number, height: number): Shape {
  return taper(
    lit(bands('c', 't', 5), bands('T', 'n', 5), x + height * 0.25, -0.25),
    x,
    0,
    height,
    height * 0.68,
    0,
  );
}

export const desert: Record<string, Shape[]> = {
  balloon: [
    line('q', 1, '-3,22 -10,10 -22,0'),
    line('q', 1, '3,22 9,10 20,0'),
    line('q', 1, '-5,28 -8,42 8,42 5,28'),
    ...(
      [
        ['Y', 26],
        ['c', 20],
        ['C', 12],
        ['c', 4],
      ] as const
    ).flatMap(([colour, half]) => [
      oval(colour, 0, 74, half, 25),
      taper(colour, 0, 42, 60, half * 0.3, half * 0.84),
    ]),
    taper('Y', 0, 40, 44, 8),
    oval('l', 0, 36, 2, 3),
    taper(bricks('T', 'n', 3), 0, 20, 29, 5, 7),
  ],
  pyramids: [
    pyramid(22, 40),
    pyramid(-6, 62),
    taper('l', -6, 53, 62, 6.1, 0),
    taper('N', -12, 0, 13, 5, 3),
    dome('t', 22, 0, 26, 5),
  ],
  palace: [
    ...[-31, 31].flatMap((x) => [
      taper(lit('w', 't', x + 1), x, 0, 58, 5, 3),
      taper('T', x, 42, 45, 5, 6),
      ...onion(x, 57, 5),
      arch('l', x, 49, 54, 1.5),
    ]),
    ...onion(0, 38, 17),
    taper(lit('w', 't', 19), 0, 0, 30, 26),
    taper(lit('w', 't', 9), 0, 0, 40, 13),
    taper('T', 0, 38, 41, 14),
    taper('D', 0, 33, 35, 13),
    arch('D', 0, 0, 29, 9),
    arch('Q', 0, 0, 26, 6.5),
    ...[-19, 19].map((x) => arch('l', x, 12, 23, 3)),
    dome(bands('C', 'E', 3), 0, 0, 42, 5),
  ],
  skeleton: [
    ...[
      [-6, 42],
      [4, 46],
      [14, 44],
      [24, 36],
      [33, 26],
    ].flatMap(([x, top]) => [
      line('t', 3, `${x},${top} ${x + 6},${top * 0.7} ${x + 6},0`),
      line('w', 3.5, `${x},${top + 4} ${x},${top} ${x - 5},${top * 0.7} ${x - 5},${top * 0.3} ${x - 2},0`),
    ]),
    line('c', 5, '-22,38 -6,42 4,46 14,44 24,36 33,26 41,12 46,2'),
    polygon('t', '-18,32 -24,20 -42,14 -43,19 -28,27'),
    polygon('w', '-14,44 -22,54 -34,52 -48,42 -47,34 -44,35 -42,30 -39,35 -36,29 -33,34 -18,28'),
    oval('J', -27, 44, 4),
    oval('J', -43, 41, 1.5),
    dome('t', 10, 0, 38, 6),
  ],
  stoneArch: [
    polygon(
      lit(bands('H', 'F', 9, 2), bands('I', 'H', 9, 2), 34, -0.25),
      '-44,0 -36,14 -36,40 -28,60 -12,70 12,72 28,64 34,44 34,18 44,0',
    ),
    oval('J', -1, 20, 23, 39),
    oval(null, 2, 18, 21, 38),
    taper('I', 16, 69, 76, 3, 2),
    oval(lit('F', 'I', 19), 16, 81, 8, 6),
    dome('H', 0, 0, 40, 4),
  ],
};
