import { Picture } from '../picture.ts';
import { heap } from '../scenery.ts';
import { fleck, glazedPipe, isEven, rolling, zigzag } from './terrain.ts';

function wisps(): Picture {
  const sky = new Picture(256, 64);
  for (const [left, top, length] of [
    [6, 30, 58],
    [104, 6, 44],
    [140, 52, 64],
    [210, 20, 34],
  ]) {
    for (const [down, [from, to]] of [
      [0.3, 0.55],
      [0.15, 0.75],
      [0, 1],
      [0.4, 0.9],
    ].entries())
      sky.paint(left + Math.round(from * length), top + down, Math.round((to - from) * length), 1, () =>
        down < 2 ? 'c' : 'F',
      );
  }
  return sky;
}

/** A cliff on a skirt of scree. */
function mesa(half: number, height: number): Picture {
  const cliff = height * 0.42;
  const reach = Math.ceil(half + 4 + (height - cliff) * 1.1);
  return new Picture(2 * reach, height, (column, y) => {
    const x = column - reach;
    const edge = half + Math.min(y, 2) + Math.floor(Math.min(y, cliff) / 11) + Math.max(0, y - cliff) * 1.1;
    if (Math.abs(x) > edge) return false;
    const isCleft = y > 5 && y < cliff - zigzag(x, 5) * 3 && (column * 7) % 23 < 3;
    const isShaded = x > edge * 0.45 - zigzag(y, 8) / 2 || isCleft;
    const isSeam = y === 4 || (y > cliff && Math.floor(y - cliff) % 9 === 1);
    return isShaded ? (isSeam ? 'H' : 'I') : y === 0 || isSeam ? 'F' : 'H';
  });
}

function mesas(): Picture {
  const canyon = new Picture(256, 96, (x, y) => y > 46 + Math.round(2 * rolling(x, 256, 3, 4)) * 4 && 'F');
  for (const [middle, half, height] of [
    [84, 2, 78],
    [48, 17, 90],
    [214, 3, 84],
    [164, 25, 72],
  ]) {
    const rock = mesa(half, height);
    canyon.stamp(rock, middle - rock.width / 2, canyon.height - height);
  }
  return canyon;
}

function dunes(): Picture {
  const sand = new Picture(224, 58);
  for (const [middle, top] of [
    [20, 22],
    [76, 27],
    [180, 23],
    [132, 32],
    [48, 37],
    [206, 38],
  ]) {
    sand.paint(middle - 70, top, 140, 58, (column, y) => {
      const x = column - 70;
      if (y < 30 * (1 - Math.cos(Math.min(Math.abs(x) / 34, 3))) ** 0.7 * 0.6) return false;
      const crest = 5 * Math.sin(y / 4.5) + y * 0.3;
      return x > crest ? 'T' : y % 5 === 4 && zigzag(x + 3 * y, 22) > 7 ? 'c' : 't';
    });
  }
  return sand;
}

function saguaro(height: number): Picture {
  const cactus = new Picture(17, height);
  const limb = (left: number, top: number, width: number, length: number): Picture =>
    cactus.paint(left, top, width, length, (x, y) => {
      if (y === 0 && (x === 0 || x === width - 1)) return false;
      return x === 0 ? 'M' : x === width - 1 || (x === 2 && y % 3 > 0) ? 'V' : 'v';
    });
  const elbow = Math.round(height * 0.55);
  limb(1, elbow - 8, 3, 10).paint(2, elbow, 4, 3, (_, y) => (y < 2 ? 'v' : 'V'));
  limb(13, elbow - 12, 3, 10).paint(11, elbow - 4, 4, 3, (_, y) => (y < 2 ? 'v' : 'V'));
  return limb(6, 2, 5, height).stamp(Picture.parse('p.p .p.'), 7, 0);
}

function scrub(): Picture {
  const pear = Picture.parse('.p....... Mv...p... vvV.Mvv.. .vV.vvV.. ..MvvV... ..vvvV... ...vV....');
  const rocks = new Picture(160, 38).stamp(saguaro(36), 14, 0).stamp(saguaro(25), 98, 12);
  heap(
    rocks,
    [
      [52, 34, 7],
      [61, 36, 5],
      [132, 35, 6],
      [125, 37, 4],
    ],
    ['F', 'I', 'J'],
  );
  rocks.paint(0, 0, 160, 38, (x, y) => {
    const top = Math.round(34 + 1.5 * rolling(x, 160, 3, 8));
    return y >= top && (y === top ? 'F' : 'H');
  });
  return rocks.scatter(pear, [76, 28], [146, 29]);
}

/** Sand over red strata. */
function ground(): Picture {
  const strata = new Picture(96, 46, (x, y) => {
    const crust = 6 + Math.round(zigzag(x, 12) / 3);
    if (y < 2) return y ? 'c' : 'k';
    if (y <= crust) return y === crust ? 'd' : (x + 2 * y) % 12 < 3 && y < 5 ? 'l' : 'y';
    if (y <= crust + 2) return 'J';
    const depth = y + 1.5 * rolling(x, 96, 2, 6);
    if (depth > 37 || (depth > 34 && isEven(x, y))) return 'J';
    return Math.abs(depth - 15) < 1.6 || Math.abs(depth - 30) < 0.6 ? 'H' : 'I';
  });
  return fleck(strata, 'J', 10, [19, 28], 3);
}

export function desert(): Record<string, Picture> {
  return {
    desertWisps: wisps(),
    desertMesas: mesas(),
    desertDunes: dunes(),
    desertScrub: scrub(),
    desertGround: ground(),
    desertPipe: glazedPipe((x, y) => {
      const band = y < 12 ? y - 3 : (y % 44) - 36;
      const isInlay = Math.abs(band - zigzag(x + 0.5, 8) - 0.5) < 1.5;
      return isInlay ? ['w', 'l', 'y', 'd', 'n'] : ['w', 'E', 'C', 'D', 'Q'];
    }),
  };
}
