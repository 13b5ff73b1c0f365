/** Pictures for the menus, which the styles place. */

import { mountains } from './lands/terrain.ts';
import { Picture } from './picture.ts';
import { bushes, cloudBank, pipe, sun } from './scenery.ts';

const FEATHER = '.....lw ...llwy ..llwyd .llwyd. .lwy... .lwydd. .wdd... w......';

const ICONS = {
  lock: '..sss.. .s...s. .s...s. wwwwwws wwwkwws wwwkwws sssssss',
  tick: '.........g ........gg .......ggG e.....ggG. ee...ggG.. gee.ggG... .gegGG.... ..ggG..... ...G......',
  flocks: `
    .......bbbb...
    ......bbbwww..
    ......bbbwkwy.
    ..rrrrbbbwkwyy
    .rrrwwwbbbbb..
    .rrrwkwyBbb...
    rrrrwkwyyBB...
    pprrrrrr......
    .ppRrrr.......
    ..RRRR........`,
  birds: `
    ....wwww....
    ...wwwwww...
    ...wbbwww...
    ..wwbbwwwt..
    ..wwwwwbbt..
    .wwwwwwbbwt.
    .wbbwwwwwwt.
    .wbbwwwwwtt.
    .wwwwbbwwtt.
    ..wwwbbwtt..
    ...tttttt...`,
  records: `
    ..llyyyyyd..
    yylyyyyyyddd
    y.lyyyyyyd.d
    y.lyyyyyyd.d
    .yylyyyyddd.
    ...yyyydd...
    .....yd.....
    .....yd.....
    ....yyyd....
    ..nnnnnnnn..
    ..NNNNNNNN..`,
  playground: `
    ....rwww....
    ..rrrwwwbb..
    .rrrrwwbbbb.
    .rrrrwwbbbb.
    wwwrrwbbbbbB
    wwwwwyywwwss
    wwwwwyywwwss
    .wggggwyyyd.
    .ggggwwyyyd.
    ..GGGssddd..
    ....Gsss....`,
  settings: `
    ....wwws....
    .ww.wwss.ss.
    .wwwwssssss.
    ..wwssssss..
    wwwss..sssSS
    wwss....ssSS
    wwss....sSSS
    wssss..sSSSS
    ..sssssSSS..
    .sssssSSSSS.
    .ss.sSSS.SS.
    ....SSSS....`,
  workshop: `
    ..wwwss.....
    .w.wwssssS..
    ...wsssssSS.
    ....ssssSSS.
    ...TnnSSSS..
    ..TnnN.SS...
    .TnnN.......
    TnnN........
    nnN.........
    nN..........`,
  party: `
    .rrr........
    rprrr..bbb..
    rprrr.babbb.
    rrrrR.babbb.
    .rrR..bbbbB.
    ..R....bbB..
    ..w.....B...
    ...w...w....
    ....w.w.....
    .....w......
    .....w......`,
  bump: 'rr...rr rrr.rrr .rrrrr. ..rrr.. .rrrRR. rrR.RRR RR...RR .......',
  flame: '...o... ..oo... ..ooo.o .ooyooo oooyyoo ooylyoo oyllyyo .oyllo.',
  star: '...y... ...y... ..lyy.. llyyyyd .yyyyd. ..yyd.. .yd.yd. .d...d.',
  feather: FEATHER,
  seed: '...l... ..lly.. .lwlyy. .lwyyd. llyyyyd lyyyydd .yyddd. ..ddd..',
  crown: 'l...l...y ll.lyy.yd lyyyyyyyd lyyyryyyd yyyyyyyyd ddddddddd',
};

export const HAND = `
  ....ww........
  ...wwww.......
  ...wwws.......
  ...wwws.......
  ...wwws.......
  ...wwwswws....
  ...wwwswwswws.
  ww.wwwwwwswwsw
  wwwwwwwwwwwwww
  wwwwwwwwwwwwws
  .wwwwwwwwwwwws
  ..wwwwwwwwwwws
  ..swwwwwwwwws.
  ...sswwwwwss..
  ....BBBBBBBB..
  ....bbbbbbbB..`;

/** Raised, then pressing, side by side. */
function tappingHand(): Picture {
  const hand = Picture.parse(HAND).outlined();
  const ring = new Picture(14, 14).disc(7, 7, 7, (dx, dy) => Math.hypot(dx, dy) > 5.2 && 'y').outlined();
  return new Picture(44, 28).stamp(hand, 5, 9).stamp(ring, 23, 0).stamp(hand, 25, 6);
}

export function icons(): Record<string, Picture> {
  const drawn = Object.entries(ICONS).map(([name, grid]) => [name, Picture.parse(grid).outlined()]);
  const unearned = Picture.parse(FEATHER, { l: 'S', y: 'u', d: 'u', w: 'S' }).outlined();
  return { ...Object.fromEntries(drawn), 'feather-unearned': unearned, hand: tappingHand() };
}

/** A narrow phone shows only the middle 34 pixels. */
const [CARD_WIDTH, CARD_HEIGHT] = [48, 26];

/** Lays a picture on a card without wrapping round its edges. */
function over(card: Picture, picture: Picture, left: number, top: number): Picture {
  return card.paint(0, 0, card.width, card.height, (x, y) => picture.at(x - left, y - top));
}

function calendarLeaf(): Picture {
  return new Picture(17, 17, (x, y) => {
    if (y < 2) return (x === 4 || x === 12) && 's';
    if (y < 6) return y === 5 ? 'R' : 'r';
    return y === 16 ? 's' : 'w';
  })
    .stamp(Picture.parse(ICONS.star, { l: 'd', y: 'd', d: 'o' }), 5, 7)
    .outlined();
}

/** A road that winds over a meadow to a flag in the mountains. */
function trail(): Picture {
  const land = mountains(
    new Picture(96, 20),
    [
      [12, 13, 1.2],
      [44, 12, 1],
      [28, 19, 1],
    ],
    ['w', 'L', 'O', 'u'],
    0.5,
  );
  return new Picture(CARD_WIDTH, CARD_HEIGHT, (x, y) => {
    const ahead = y - 17;
    if (ahead < 0) return land.at(x, y - 2);
    const aside = Math.abs(x - 24 - 6 * Math.cos(ahead * 0.62));
    return aside < 1.6 + ahead * 0.6 ? 'c' : ahead < 2 ? 'G' : 'g';
  }).stamp(Picture.parse('wrrrr wrrr. wRRRR w.... w.... w....').outlined(), 11, 13);
}

/** A small scene for each way to play. `birds` are the frames of each look. */
export function cards(birds: Picture[][]): Record<string, Picture> {
  const sky = (top: 'b' | 'o' | 'U', bottom: 'a' | 'y' | 'u'): Picture =>
    new Picture(CARD_WIDTH, CARD_HEIGHT, (x, y) => (y + 2 * ((x + y) % 2) < 15 ? top : bottom));
  const speedLines = Picture.parse('wwwwwww.ww . . . ..ww.wwwwwww . . . . www.wwww');
  const goose = Picture.parse('k...k .k.k. ..k..');
  const skein = new Picture(16, 21).scatter(goose, [0, 0], [7, 4], [7, 13], [0, 17], [2, 9]);
  const bolt = Picture.parse('...lll ..lll. .lll.. llyyyy yyyyy. ..yy.. .yy... .y.... y.....').outlined();

  const layers: Record<string, [Picture, ...[Picture, number, number][]]> = {
    classic: [sky('b', 'a'), [bushes(), 0, 14], [pipe(), 31, 15], [birds[0][0], 7, 2]],
    daily: [sky('b', 'a'), [sun(), 0, 0], [cloudBank(), -20, 9], [calendarLeaf(), 19, 3]],
    journey: [sky('b', 'a'), [trail(), 0, 0]],
    migration: [sky('o', 'y'), [sun(), 26, 8], [skein, 7, 3], [birds[0][0], 21, 4]],
    rush: [sky('U', 'u'), [speedLines, 1, 9], [bolt, 32, 1], [birds[0][1], 10, 6]],
  };
  return Object.fromEntries(
    Object.entries(layers).map(([name, [card, ...pictures]]) => [
      name,
      pictures.reduce((sofar, each) => over(sofar, ...each), card),
    ]),
  );
}
