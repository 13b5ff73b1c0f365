import { Picture } from '../picture.ts';
import { cloud, heap } from '../scenery.ts';
import { fleck, glazedPipe, isEven, rolling } from './terrain.ts';

function clouds(): Picture {
  const tall = cloud(58, 24, [
    [7, 21, 7],
    [18, 16, 9],
    [30, 12, 12],
    [42, 19, 8],
    [51, 22, 6],
  ]);
  const low = cloud(36, 9, [
    [5, 9, 5],
    [14, 7, 7],
    [24, 8, 5],
    [31, 10, 4],
  ]);
  const gull = Picture.parse('.ww...ww. w..w.w..w ....w....');
  const farGull = Picture.parse('ww.ww ..w..');
  return new Picture(256, 72)
    .stamp(tall, 70, 40)
    .scatter(low, [4, 14], [168, 4], [206, 58])
    .scatter(gull, [54, 24], [150, 42])
    .scatter(farGull, [66, 17], [46, 33], [162, 36]);
}

function sea(): Picture {
  const horizon = 46;
  const bay = new Picture(256, 106);
  heap(
    bay,
    [
      [44, 54, 13],
      [60, 54, 11],
      [150, 52, 16],
      [172, 50, 20],
      [194, 54, 14],
      [244, 52, 10],
    ],
    ['i', 'A', 'z'],
  );
  bay.paint(0, horizon, 256, 60, (x, y) => (y + (isEven(x, y) ? 0 : 3) < 14 ? 'D' : 'C'));
  fleck(bay, 'C', 26, [horizon + 2, horizon + 11], 7);
  return fleck(bay, 'E', 30, [horizon + 12, horizon + 28], 9);
}

function surf(): Picture {
  return new Picture(208, 54, (x, y) => {
    const crest = Math.round(24 + 1.5 * rolling(x, 208, 7, 2));
    const shore = Math.round(33 + 2 * rolling(x, 208, 4, 5));
    if (y >= shore) return y < shore + 2 || (y < shore + 4 && isEven(x, y)) ? 'w' : 'i';
    return y >= crest && (y === crest && x % 26 < 19 ? 'w' : 'E');
  });
}

function palm(height: number, lean: number): Picture {
  const tree = new Picture(44, height + 10);
  const top = 22 + lean;
  for (let y = 0; y < height; y++) {
    const left = Math.round(21 + lean * (1 - y / height) ** 2);
    tree.paint(left, y + 10, 3, 1, (x) => (x === 2 || y % 4 === 3 ? 'n' : 'T'));
  }
  for (const [reach, rise] of [
    [-10, 0],
    [10, 0],
    [-8, 11],
    [9, 12],
    [-14, 6],
    [14, 6],
  ]) {
    for (let along = 0; along <= 1; along += 0.04) {
      const [x, y] = [top + reach * along, 9 - rise * along * 1.6 + 10 * along * along];
      const thickness = Math.round(1 + 2.4 * Math.sin(along * Math.PI)) + (Math.round(x) % 2);
      tree.paint(Math.round(x), Math.round(y), 1, thickness, (_, down) => (['m', 'M'] as const)[down] ?? 'v');
    }
  }
  return tree.stamp(Picture.parse('nn.nn NN.NN'), top - 2, 11);
}

function beach(): Picture {
  const grass = Picture.parse('..m...m m.M..M. M.M.M.. .MvMv.M .vvvvv.');
  const sand = new Picture(176, 56, (x, y) => {
    const top = Math.round(45 + 2 * rolling(x, 176, 2, 1));
    return y >= top && (y < top + 2 || (y === top + 2 && isEven(x, y)) ? 't' : 'c');
  });
  return fleck(sand, 't', 16, [50, 55], 3)
    .stamp(palm(42, 6), 0, 1)
    .stamp(palm(28, -5), 104, 14)
    .scatter(grass, [56, 43], [66, 44], [150, 43]);
}

/** A boardwalk on posts, over sand. */
function ground(): Picture {
  const starfish = Picture.parse('...o... ...o... oooFooo .ooooo. ..ooo.. .oo.oo. .o...o.');
  const shell = Picture.parse('.wpw. wpwpw wpwpw .TpT.');
  const walk = new Picture(96, 46, (x, y) => {
    if (y === 0) return 'k';
    if (y < 6) return x % 12 === 0 ? 'N' : y === 1 ? 't' : y === 5 || (y === 3 && x % 12 === 2) ? 'n' : 'T';
    if (y === 6) return 'N';
    if (x % 48 < 5 && y < 16) return x % 48 > 2 || y < 9 ? 'N' : 'n';
    if (y < 10) return y < 9 || isEven(x, y) ? 'T' : 't';
    const depth = y + 2 * rolling(x, 96, 2, 3);
    return depth > 37 || (depth > 34 && isEven(x, y)) ? 't' : 'c';
  });
  return fleck(walk, 't', 14, [13, 32], 3).stamp(starfish, 22, 19).scatter(shell, [66, 16], [82, 27]);
}

export function coast(): Record<string, Picture> {
  return {
    coastClouds: clouds(),
    coastSea: sea(),
    coastSurf: surf(),
    coastBeach: beach(),
    coastGround: ground(),
    coastPipe: glazedPipe((x, y) =>
      y > 11 && (y + (x >> 1)) % 32 < 13 ? ['w', 'w', 'w', 's', 'S'] : ['w', 'p', 'r', 'R', 'R'],
    ),
  };
}
