import { randomAt } from '../../../src/engine/random.ts';
import type { Colour } from '../palette.ts';
import { Picture } from '../picture.ts';
import { fir, fleck, glazedPipe, isEven, mountains, rolling } from './terrain.ts';

/** Rays rise from a bright hem, and thin out into the night. */
function curtain(sky: Picture, hem: number, height: number, seed: number, glow: Colour[]): Picture {
  return sky.paint(0, 0, sky.width, sky.height, (x, y) => {
    const above = Math.round(hem + 17 * rolling(x, sky.width, 2, seed)) - y;
    const ray = 0.72 + 0.28 * rolling(x, sky.width, 5, seed + 1) + 0.22 * randomAt(seed, x >> 1);
    if (above < 0) return above > -3 && isEven(x, y) && glow.at(-1);
    const faded = (above / (height * ray)) ** 0.75 * glow.length;
    return glow[Math.floor(faded + (isEven(x, y) ? 0 : 0.45))];
  });
}

function lights(): Picture {
  const sky = curtain(new Picture(256, 124), 58, 36, 9, ['D', 'Q', 'K', 'K', 'X']);
  return curtain(sky, 102, 50, 4, ['M', 'v', 'V', 'V', 'W', 'W', 'X']);
}

/** A frozen lake that mirrors the lights, with ice standing in it. */
function lake(): Picture {
  const ice = new Picture(
    192,
    44,
    (x, y) => y >= 14 && (y === 14 ? 'O' : y + (isEven(x, y) ? 0 : 3) < 24 ? 'W' : 'X'),
  );
  fleck(ice, 'V', 26, [16, 32], 14);
  fleck(ice, 'M', 11, [16, 26], 8);
  const bergs = mountains(
    new Picture(192, 20),
    [
      [40, 18, 0.5],
      [50, 11, 0.6],
      [140, 13, 0.7],
    ],
    ['E', 'D', 'C', 'Q'],
    0.8,
  );
  return ice.stamp(bergs, 0, 0);
}

function firs(): Picture {
  const snow = new Picture(176, 40);
  for (const [left, height] of [
    [2, 30],
    [16, 20],
    [60, 15],
    [104, 35],
    [120, 25],
    [146, 20],
  ])
    snow.stamp(fir(height, ['P', 'V', 'W']), left, 37 - height);
  return snow.paint(0, 0, 176, 40, (x, y) => {
    const top = Math.round(34 + 1.5 * rolling(x, 176, 3, 7));
    return y >= top && (y === top ? 'P' : 'O');
  });
}

/** Moonlit snow over deep ice, with crystals in it. */
function ground(): Picture {
  const crystal = Picture.parse('..x.... .xZY... .xZY.x. .xZYxZY .ZZYZY. ..Y.Y..');
  const ice = new Picture(96, 46, (x, y) => {
    const snow = Math.round(6 + 1.5 * rolling(x, 96, 6, 3));
    if (y < 2) return y ? 'w' : 'k';
    if (y <= snow + 2) return y < snow ? 'L' : y === snow ? 'P' : 'X';
    const depth = y + 2 * rolling(x, 96, 2, 9);
    if (depth > 37 || (depth > 34 && isEven(x, y))) return 'X';
    return (x + y) % 48 < 3 || (x + y) % 48 === 5 ? 'W' : 'K';
  });
  return fleck(ice, 'O', 12, [12, 32], 1)
    .stamp(crystal, 8, 16)
    .stamp(crystal.recoloured({ x: 'E', Z: 'C', Y: 'Q' }), 58, 23);
}

export function aurora(): Record<string, Picture> {
  return {
    auroraCurtains: lights(),
    auroraRose: lights().recoloured({ M: 'p', v: 'Z', V: 'Y', W: 'U' }),
    auroraFells: mountains(
      new Picture(240, 76),
      [
        [90, 58, 1.5],
        [210, 62, 1.3],
        [36, 74, 1.2],
        [150, 68, 1.3],
      ],
      ['O', 'u', 'K', 'X'],
      0.28,
    ),
    auroraLake: lake(),
    auroraFirs: firs(),
    auroraGround: ground(),
    auroraPipe: glazedPipe((x, y) => {
      const isFacet = y < 12 ? y < 4 : [0, 1, 2, 3, 6].includes((x + y) % 46);
      return isFacet ? ['w', 'w', 'x', 'Z', 'Z'] : ['w', 'x', 'Z', 'Y', 'Y'];
    }),
  };
}
