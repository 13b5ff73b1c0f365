import { Picture } from '../picture.ts';
import { heap, row } from '../scenery.ts';
import { fir, fleck, glazedPipe, isEven, mountains, rolling, zigzag } from './terrain.ts';

function ridge(): Picture {
  const range = mountains(
    new Picture(208, 84),
    [
      [16, 72, 1],
      [150, 66, 1.1],
      [104, 82, 0.9],
      [58, 58, 1.2],
      [186, 56, 1],
    ],
    ['w', 'L', 'S', 'u'],
    0.3,
  );
  heap(range, row(208, 12, 62, 11, 6), ['w', 'i', 'L']);
  return range.paint(0, 66, 208, 18, () => 'i');
}

function farForest(): Picture {
  const slope = (x: number): number => Math.round(22 + 5 * rolling(x, 192, 2, 3));
  const forest = new Picture(192, 40);
  for (let x = 0; x < 192; x += 6) {
    const height = 11 + ((x * 5) % 7);
    if (x % 64 < 46) forest.stamp(fir(height, ['a', 'z', 'O']), x - 6, slope(x) - height + 3);
  }
  return forest.paint(0, 0, 192, 40, (x, y) => y >= slope(x) && (y < slope(x) + 1 ? 'i' : 'A'));
}

function forest(): Picture {
  const wood = new Picture(160, 40);
  for (const [left, height] of [
    [4, 25],
    [14, 35],
    [30, 20],
    [62, 15],
    [88, 20],
    [112, 30],
    [126, 25],
  ])
    wood.stamp(fir(height, ['w', 'v', 'V']), left, 37 - height);
  return wood.paint(0, 0, 160, 40, (x, y) => {
    const top = Math.round(34 + 1.5 * rolling(x, 160, 3, 2));
    return y >= top && (y < top + 3 ? 'w' : 'L');
  });
}

/** Snow and icicles over slate. */
function ground(): Picture {
  const icicles = [0, 0, 2, 5, 2, 0, 0, 0, 1, 3, 1, 0, 0, 0, 0, 0, 3, 7, 4, 1, 0, 0, 0, 0];
  const slate = new Picture(96, 46, (x, y) => {
    const snow = Math.round(7 + 1.5 * rolling(x, 96, 4, 1));
    if (y === 0) return 'k';
    if (y <= snow) return y < snow - 1 ? 'w' : 'L';
    if (y <= snow + icicles[x % 24]) return icicles[x % 24] > icicles[(x + 23) % 24] ? 'i' : 'A';
    if (y <= snow + 2) return 'u';
    const depth = y + zigzag(x, 24) / 3;
    return depth > 39 || (depth > 36 && isEven(x, y)) ? 'O' : 'P';
  });
  const stone = Picture.parse('.LLL. LLLLO .OOOO');
  return fleck(slate, 'O', 12, [15, 32], 4).scatter(stone, [10, 22], [52, 17], [76, 27]);
}

export function peaks(): Record<string, Picture> {
  return {
    peaksSummits: mountains(
      new Picture(256, 136),
      [
        [116, 104, 0.9],
        [236, 100, 1],
        [178, 122, 0.8],
        [56, 136, 0.8],
      ],
      ['i', 'L', 'P', 'O'],
      0.3,
    ),
    peaksRidge: ridge(),
    peaksFarForest: farForest(),
    peaksForest: forest(),
    peaksGround: ground(),
    peaksPipe: glazedPipe((x, y) => {
      const intoHoop = y < 12 ? y - 3 : (y % 40) - 34;
      if (intoHoop < 0 || intoHoop > 4) return ['c', 'F', 'o', 'r', 'R'];
      return intoHoop === 2 && x % 5 === 3 ? ['l', 'l', 'l', 'y', 'd'] : ['T', 'n', 'N', 'N', 'k'];
    }),
  };
}
