/** The rocket's run, the sea and the caves. All of it is harmless, so it is round and has no red teeth. */

import { TURN, wrap } from '../../../src/engine/math.ts';
import { randomAt } from '../../../src/engine/random.ts';
import { isEven, rolling, zigzag } from '../lands/terrain.ts';
import type { Colour } from '../palette.ts';
import { Picture } from '../picture.ts';
import { frames } from '../shapes.ts';

/** Streaks of wind, which slide by much faster than the ground. */
function streaks(): Picture {
  const picture = new Picture(256, 184);
  for (let y = 3; y < picture.height; y += 7) {
    const length = 24 + Math.floor(56 * randomAt(3, y));
    picture.paint(
      Math.floor(256 * randomAt(4, y)),
      y,
      length,
      y % 3 ? 1 : 2,
      (x) => (x < length * 0.6 || x % 2 === 0) && 'w',
    );
  }
  return picture;
}

/** The rail that a rocket cannot climb past. */
function rail(): Picture {
  return new Picture(12, 7, (x, y) => (y % 6 ? (wrap(x + Math.abs(y - 3), 12) < 5 ? 'y' : 'K') : 'w'));
}

/** A starting line, stood on end. */
function chequers(): Picture {
  return new Picture(8, 6, (x, y) =>
    x % 7 ? (isEven(Math.floor((x - 1) / 3), Math.floor(y / 3)) ? 'w' : 'K') : 'y',
  );
}

/** Deeper than any land's pipes, and than the sea that kills. */
const DEPTHS: [from: number, colour: Colour][] = [
  [0, 'D'],
  [6, 'B'],
  [88, 'K'],
];

/** Each depth comes in by quarters, over this share of the way down to it. */
const DITHER = [
  [0, 0.2],
  [0.3, 0.1],
];

/** From the surface to the bed, with shafts of light above and a far reef below. */
function water(): Picture {
  return new Picture(192, 176, (x, y) => {
    if (y > 150 + 9 * rolling(x, 192, 3, 5)) return 'W';
    if (y > 122 + 16 * rolling(x, 192, 2, 8) + 0.6 * zigzag(x, 8)) return 'X';
    const shaft = wrap(x + Math.floor(y / 3), 64);
    const isLit =
      (shaft < 11 || (shaft > 17 && shaft < 21)) &&
      (y < 14 || (y < 50 && isEven(x, y)) || (y < 110 && (x % 2) + (y % 2) === 0));
    const depth = DEPTHS.findLastIndex(([from]) => y + DITHER[y % 2][x % 2] * y >= from);
    return DEPTHS[Math.max(0, depth - Number(isLit))][1];
  });
}

/** Round ripples, where the deadly sea has teeth. */
function ripples(): Picture[] {
  return frames(
    4,
    (share) =>
      new Picture(24, 8, (x, y) => {
        const below = y - 2 - 1.6 * Math.sin((x / 24 + share) * TURN);
        return below > -1 && (below < 1 ? 'w' : below < 3 ? 'E' : 'C');
      }),
  );
}

/** The standing wall of the sea, which faces left. */
function foam(): Picture[] {
  return frames(
    4,
    (share) =>
      new Picture(12, 24, (x, y) => {
        const inside = x - 2.5 - 2 * Math.sin((y / 24 - share) * TURN);
        return inside > -1 && (inside < 1.5 ? 'w' : inside < 4 ? 'E' : inside < 7 && isEven(x, y) && 'C');
      }),
  );
}

function seaBed(): Picture {
  return new Picture(96, 40, (x, y) => {
    if (y < 3) return y < 2 ? 'c' : 't';
    return y < 38 && wrap(y + 2 * rolling(x, 96, 3, y >> 3), 8) < 1 && x % 24 < 17 ? 'T' : 't';
  })
    .scatter(Picture.parse('.pp. pwpp pppp .II.'), [12, 7], [61, 22])
    .scatter(Picture.parse('..H.. HHHHH .HHH. H...H'), [44, 9], [85, 27]);
}

/** It has no ink, since nothing can touch it. */
function weed(): Picture[] {
  return frames(8, (share) => {
    const picture = new Picture(26, 64);
    for (const [root, height, colour] of [
      [7, 44, 'V'],
      [18, 34, 'V'],
      [12, 62, 'v'],
    ] as const)
      for (let up = 0; up < height; up++) {
        const sway = Math.min(3.5, up / 6) * Math.sin((up / 34 - share) * TURN + root);
        const width = up > height - 4 ? 1 : 2 + Number(up % 7 < 3);
        picture.paint(Math.round(root + sway) - (width >> 1), 63 - up, width, 1, () => colour);
      }
    return picture;
  });
}

function shoal(): Picture[] {
  return ['.AAA..A AKAAAAA .AAA..A', '.AAA... AKAAAAA .AAA.A.'].map((grid) =>
    new Picture(26, 14).scatter(Picture.parse(grid).recoloured({ A: 'z' }), [0, 5], [11, 0], [17, 10]),
  );
}

/** Cobbles that meet themselves at every side. `shade` gets how far a point is from a crack, and its place on its stone. */
function cobbles(size: number, across: number, shade: (margin: number, down: number) => Colour): Picture {
  const cell = size / across;
  const stones = Array.from({ length: across * across }, (_, i) => ({
    x: ((i % across) + 0.5 * (Math.floor(i / across) % 2) + 0.5 * randomAt(6, i)) * cell,
    y: (Math.floor(i / across) + 0.6 * randomAt(7, i)) * cell,
  }));
  const nearest = (length: number): number => wrap(length + size / 2, size) - size / 2;
  return new Picture(size, size, (x, y) => {
    const [first, second] = stones
      .map((stone) => ({
        down: nearest(y - stone.y),
        far: Math.hypot(nearest(x - stone.x), nearest(y - stone.y)),
      }))
      .sort((a, b) => a.far - b.far);
    return shade(second.far - first.far, first.down);
  });
}

/** The rim of a cave's far wall, which faces left. */
function caveRim(): Picture {
  return new Picture(14, 36, (x, y) => {
    const inside = x - 5 + 4 * Math.abs(Math.sin((y / 36) * TURN));
    return inside > 0 && (inside < 1 ? 'U' : inside < 3 ? 'S' : inside < 7 ? 'u' : inside < 9 && 'U');
  });
}

function crystals(): Picture[] {
  const cluster = Picture.parse(`
    .....E.....
    ....ECD....
    ....ECD..E.
    .E..ECD.ECQ
    .ECQECD.ECQ
    ..CQECDQCQ.
    ..DQCCDQDQ.
    ...QDDQQQ..`);
  return [
    cluster.recoloured({ E: 'D', C: 'Q', D: 'W', Q: 'K' }),
    cluster.recoloured({ E: 'O', C: 'u', D: 'U', Q: 'K' }),
  ];
}

export function places(): Record<string, Picture[]> {
  return {
    streaks: [streaks()],
    rail: [rail()],
    chequers: [chequers()],
    water: [water()],
    ripples: ripples(),
    foam: foam(),
    seaBed: [seaBed()],
    weed: weed(),
    shoal: shoal(),
    rock: [cobbles(64, 4, (margin, down) => (margin < 1.3 ? 'N' : margin < 3.6 && down < 0 ? 'T' : 'n'))],
    caveWall: [cobbles(96, 4, (margin, down) => (margin < 2 || (margin < 5 && down > 0) ? 'X' : 'K'))],
    caveRim: [caveRim()],
    crystals: crystals(),
  };
}
