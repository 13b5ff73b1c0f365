/** The ground of the Journey's map, and what grows and stands on it. None has an ink outline: the stops do. */

import { randomAt } from '../../../src/engine/random.ts';
import { fir, mountains, zigzag } from '../lands/terrain.ts';
import type { Colour } from '../palette.ts';
import { Picture } from '../picture.ts';
import { heap } from '../scenery.ts';
import type { Tones } from '../shapes.ts';

const TILE = 96;
const CELL = 24;

/** A flat colour, with one of the marks somewhere in each cell. */
function ground(colour: Colour, ...marks: string[]): Picture {
  const tile = new Picture(TILE, TILE, () => colour);
  const across = TILE / CELL;
  for (let cell = 0; cell < across * across; cell++) {
    const [x, y] = [cell % across, Math.floor(cell / across)].map(
      (index, axis) => index * CELL + Math.floor(randomAt(cell, axis) * (CELL - 4)),
    );
    tile.stamp(Picture.parse(marks[cell % marks.length]), x, y);
  }
  return tile;
}

/** Flat on the ground, so twice as wide as it is tall. */
export function pool(radius: number, [bank, shallow, deep]: Tones): Picture {
  return new Picture(2 * radius, radius, (x, y) => {
    const [dx, dy] = [x + 0.5 - radius, 2 * y + 1 - radius];
    const inside = radius - 1 - Math.hypot(dx, dy) + Math.sin(3 * Math.atan2(dy, dx) + 1);
    if (inside < 3) return inside > 0 && bank;
    return inside < 6 || (y % 4 === 1 && (x + 3 * y) % 13 < 3) ? shallow : deep;
  });
}

function tree(): Picture {
  const crown = heap(
    new Picture(13, 14).paint(5, 10, 3, 4, (x) => (x ? 'q' : 'n')),
    [
      [6, 4, 4],
      [4, 7, 4],
      [9, 7, 4],
    ],
    ['g', 'G', 'h'],
  );
  return crown.outlined('h');
}

function house(lit: Colour, shaded: Colour): Picture {
  const grid = `
    .........S... ..rrrrrrrRR.. .rrrrrrrRccR. rrrrrrrRccccR RRRRRRRcccccc .ttttttcczcc.
    .tztztTccccc. .tztztTccncc. .tttttTccncc.`;
  return Picture.parse(grid, { r: lit, R: shaded }).outlined('N');
}

function field(crop: Colour, furrow: Colour): Picture {
  return new Picture(34, 13, (x, y) => {
    const along = x - (12 - y) / 2;
    return along >= 0 && along < 28 && (y % 3 === 2 ? furrow : crop);
  }).outlined('G');
}

function dune(): Picture {
  const sand = new Picture(30, 11, (x, y) => {
    const top = 4 + ((x - 13) / 5.5) ** 2;
    return y >= top && (x > 15 + (y - 4) / 2 ? 'T' : 't');
  });
  return sand.scatter(Picture.parse('M.M.v .MMv. ..v..'), [9, 2], [18, 4]);
}

function butte(half: number, height: number): Picture {
  const reach = half + 6;
  return new Picture(2 * reach, height, (column, y) => {
    const x = column - reach + 0.5;
    const edge = half + Math.min(y, 2) - 2 + Math.max(0, y - height + 7);
    if (Math.abs(x) > edge || y > height - 1 - (x / reach) ** 2 * 3) return false;
    if (y < 4) return 'c';
    return x > edge * 0.35 - zigzag(y, 6) ? 'J' : y % 5 === 2 ? 'H' : 'I';
  }).outlined('J');
}

export function mountain(height: number, faces: Parameters<typeof mountains>[2]): Picture {
  const reach = Math.ceil(height * 0.8) + 5;
  const whole = mountains(new Picture(2 * reach, height), [[reach, height, 0.75]], faces, 0.5);
  // Its foot is rounded, as the ground is seen from above.
  return new Picture(
    whole.width,
    height,
    (x, y) => y < height - (((x - reach) / reach) ** 2 * height) / 3 - zigzag(x, 6) / 2 && whole.at(x, y),
  );
}

const PALM = `
  ..GG...GG.... .GgggGggGG... Gg..GgG..gG.. G..gGhGg..G.. ..gG.NnGg.... ..G...n.G....
  ......nT..... .......n..... .......T..... .......n..... ......nT..... ....ttnntt...`;
const CACTUS = '...Mv.... ...Mv..M. M..Mv..v. v..MvvvV. vvvMv.... ...Mv.... ...Mv.... ..IMVII..';
const PARASOL = '...rwr... .rrwwwrr. wrrwwwrrw ....n.... ....n.... ..ttntt..';
const IGLOO = '....wwii.... ..wwiwiiaa.. .wwwwiiaiaa. .iwiiiaaaaz. wwwiwlyaazaz wiwiiyydazzz iiiiayydzzzz';
const CRYSTAL = '...E... ..EwC.. ..EEC.x E.EECxZ ECEECxZ ECEECZZ';
const BOAT = `
  .....nr.... .....w..... ....ww.w... ...www.ww.. ..wwww.wwi. .wwwwi.wii. .....n.....
  nnnnnnnnnnn .qqqqqqqqq. EEiiEEiiiEE`;

export function country(): Record<string, Picture> {
  return {
    mapSea: ground('D', 'C...C .CCC.', '.', 'CC..CC ..CC..', '.', '.'),
    townMap: ground('g', 'G.G .G.', 'e.e .e.', '.w. wyw .w.', 'G.G.G .G.G.', 'ee'),
    coastMap: ground('c', 'tt', 't.. ..t', '.ttt. t...t', 'p.p .p. p.p', 'ww'),
    desertMap: ground('F', '..HHH.. HH...HH', 'H.. ..H', '...ttt.. ttt...tt'),
    peaksMap: ground('i', '..www.. ww...ww', 'aaa', '..aaa.. aa...aa'),
    auroraMap: ground('u', '.O. OLO .O.', '..OOO.. OO...OO', 'UUU', 'E', 'x'),
    mapTree: tree(),
    mapRedHouse: house('r', 'R'),
    mapBlueHouse: house('b', 'B'),
    mapField: field('l', 'y'),
    mapPond: pool(17, ['G', 'E', 'C']),
    mapLagoon: pool(24, ['t', 'E', 'C']),
    mapDune: dune(),
    mapPalm: Picture.parse(PALM),
    mapParasol: Picture.parse(PARASOL),
    mapHut: house('y', 'T'),
    mapMesa: butte(13, 24),
    mapButte: butte(5, 19),
    mapCactus: Picture.parse(CACTUS),
    mapMountain: mountain(36, ['w', 'L', 'P', 'O']).outlined('O'),
    mapHill: mountain(22, ['w', 'L', 'P', 'O']).outlined('O'),
    mapFir: fir(15, ['w', 'V', 'W']),
    mapFell: mountain(32, ['x', 'O', 'U', 'K']).outlined('K'),
    mapGlow: pool(18, ['O', 'E', 'v']),
    mapNightFir: fir(15, ['P', 'W', 'X']),
    mapIgloo: Picture.parse(IGLOO).outlined('K'),
    mapCrystal: Picture.parse(CRYSTAL),
    mapBoat: Picture.parse(BOAT),
    mapRock: Picture.parse('...ssS.... ..ssSSu... .ssSSSuSu. isSSSuuuui .iiEiiiEi.'),
  };
}
