/** The town in foul weather, and whatever falls from any sky. */

import { randomAt } from '../../../src/engine/random.ts';
import { Picture } from '../picture.ts';
import { bushes, cloudBank, heap, row, skyline } from '../scenery.ts';

/** Heaped upright and then hung upside down, from above the top of a tall phone. */
function overcast(): Picture {
  const clouds = new Picture(192, 132);
  for (const [index, colours] of (
    [
      ['S', 'u', 'u'],
      ['u', 'U', 'U'],
      ['U', 'X', 'X'],
    ] as const
  ).entries()) {
    const y = 26 + 24 * index;
    heap(clouds, row(192, 8, y, 17, 21 + index), [...colours]).paint(0, y + 4, 192, 132, () => colours[1]);
  }
  return new Picture(192, 132, (x, y) => clouds.at(x, 131 - y));
}

/** A tile that repeats both ways, with one thing in each cell of a grid: two near ones to three far. */
function falling(cells: number, near: Picture, far: Picture): Picture {
  const tile = new Picture(96, 96);
  for (let drop = 0; drop < cells * cells; drop++) {
    const [x, y] = [drop % cells, Math.floor(drop / cells)].map((cell, axis) =>
      Math.floor(((cell + randomAt(axis, drop)) * 96) / cells),
    );
    tile.scatter(drop % 5 < 2 ? near : far, [x, y], [x, y - 96]);
  }
  return tile;
}

function gusts(): Picture {
  const gust = Picture.parse(
    '.sss.......................... s...s......................... s..s.......................... s............................. .ssssssssssssssssssss.ssss..ss',
  );
  const leaf = Picture.parse('..gg .ggG gGG.');
  return new Picture(256, 72)
    .scatter(gust, [20, 6], [150, 44])
    .scatter(leaf, [64, 20], [190, 60], [110, 66])
    .scatter(leaf.recoloured({ g: 'd', G: 'n' }), [76, 30], [226, 12]);
}

export function storm(): Record<string, Picture> {
  const { town, lights } = skyline();
  return {
    stormOvercast: overcast(),
    stormBank: cloudBank().recoloured({ w: 'S', i: 'u' }),
    stormTown: town.recoloured({ a: 'u', A: 'U', z: 'X', i: 'K' }).stamp(lights, 0, 0),
    stormBushes: bushes().recoloured({ m: 'v', M: 'V', v: 'W', p: 'V', c: 'v' }),
    stormRain: falling(
      6,
      Picture.parse('...a ...a ..a. ..a. .a.. .a.. a... a...'),
      Picture.parse('.P .P P. P.'),
    ),
    snowfall: falling(5, Picture.parse('ww ww'), Picture.parse('i')),
    sandstorm: falling(5, Picture.parse('cccccc.cc'), Picture.parse('nnnn')),
    blossom: falling(3, Picture.parse('.pp ppw'), Picture.parse('pp')),
    stormGusts: gusts(),
  };
}
