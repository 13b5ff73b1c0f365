import { arch, bricks, dome, line, lit, oval, polygon, type Shape, taper } from './sketch.ts';

function spire(x: number, half: number, top: number): Shape[] {
  return [
    taper(lit('E', 'D', x + half / 3), x, 0, top, half),
    taper(lit('i', 'C', x), x, top, top + 3.4 * half, half + 2, 0),
    arch('l', x - 1, top - 12, top - 4, 2),
  ];
}

function stone(x: number, half: number, top: number): Shape {
  return taper(lit('P', 'u', x + half / 3), x, 0, top, half, half - 1.5);
}

export const aurora: Record<string, Shape[]> = {
  standingStones: [
    stone(-38, 6, 28),
    stone(37, 7, 34),
    stone(-16, 8, 50),
    stone(14, 8, 50),
    taper(lit('P', 'u', 20), -1, 49, 61, 26, 28),
    dome('w', -1, 60, 28, 4),
    dome('w', -38, 27, 5, 3),
    dome('w', 37, 33, 6, 3),
    line('l', 1, '-19,40 -15,36 -19,32 -19,44 -19,26'),
    line('l', 1, '9,34 12,39 15,34 12,29 9,34'),
    dome('L', 0, 0, 48, 5),
  ],
  igloo: [
    line('n', 2, '-40,0 -40,46 -32,46'),
    taper('l', -32, 36, 44, 2, 3),
    dome(lit(bricks('w', 'P', 7), bricks('L', 'O', 7), 26, -0.3), 6, 0, 36, 42),
    arch('O', -8, 0, 26, 15),
    arch('i', -8, 0, 25, 14),
    arch('d', -8, 0, 20, 9),
    arch('l', -8, 0, 16, 6),
  ],
  observatory: [
    line('S', 8, '0,48 -22,72'),
    line('s', 11, '-21,71 -27,77'),
    oval('E', -29, 79, 3.5),
    dome(lit('i', 'P', 16, -0.1), 2, 34, 27),
    polygon('K', '-19,42 -11,40 -2,60 -10,59'),
    line('S', 6, '-10,50 -18,66'),
    taper(lit(bricks('O', 'u'), 'u', 18), 2, 0, 32, 25),
    taper('L', 2, 31, 35, 29),
    arch('l', 0, 0, 17, 5),
    ...[-14, 14].map((x) => oval('l', x, 21, 3)),
  ],
  icePalace: [
    ...spire(-16, 6, 50),
    ...spire(16, 6, 50),
    ...spire(0, 8, 70),
    taper(bricks('C', 'D', 6), 0, 0, 26, 30),
    ...spire(-32, 6, 30),
    ...spire(32, 6, 30),
    arch('i', 0, 0, 22, 8),
    arch('l', 0, 0, 19, 5.5),
  ],
  radioDish: [
    line('O', 1, '-14,2 12,14 -8,26 7,36'),
    line('P', 3, '-16,0 -4,44 6,44 16,0'),
    polygon('P', '-28,40 -8,34 12,40 24,56 26,80'),
    polygon('i', '-28,40 -22,58 -8,73 10,82 26,80 18,63 4,50 -12,42'),
    line('O', 1, '-20,46 -20,82 16,76'),
    line('u', 2, '-1,60 -20,82'),
    oval('l', -20, 83, 3),
    taper('u', 26, 0, 13, 11),
    dome('w', 26, 13, 12, 3),
    taper('l', 26, 5, 10, 4),
  ],
};
