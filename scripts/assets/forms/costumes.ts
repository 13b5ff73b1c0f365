/**
 * What a bird wears in each form. The first frame lies over the bird and the others behind it, so its hat, its face
 * and its colours all show. The bird's own frame is in the middle.
 */

import { TURN } from '../../../src/engine/math.ts';
import { Picture } from '../picture.ts';
import { frames } from '../shapes.ts';

const [WIDTH, HEIGHT] = [64, 38];
/** Of the bird's own frame. Every place below is measured from there. */
const [LEFT, TOP] = [21, 10];

type Part = [picture: Picture, left: number, top: number];

function worn(...parts: Part[]): Picture {
  const frame = new Picture(WIDTH, HEIGHT);
  for (const [picture, left, top] of parts) frame.stamp(picture, LEFT + left, TOP + top);
  return frame;
}

function inked(grid: string): Picture {
  return Picture.parse(grid).outlined();
}

const HULL = inked(`
  rrr..........................
  .rrrr........................
  .rrrrr.......................
  ..RRrrr......................
  ....wwwwwwwwwwwwwwwwwwor.....
  SS.wwwwwwwwwwwwwwwwwwwoorr...
  uSSwwwwwwBbwwwBbwwwwwwrrrrrr.
  uSSwwwwwwBBwwwBBwwwwwwrrrrrrr
  uuusssssssssssssssssssrrrrRR.
  uu.sssssssssssssssssssRRRR...
  ....SSSSSSSSSSSSSSSSSSRR.....
  ..rrrrr......................
  .rrrRR.......................
  RRRR.........................`);

function flame(length: number, girth: number): Picture {
  return new Picture(length, 12, (x, y) => {
    const along = (x + 1) / length;
    const depth = girth * Math.sin(along ** 1.4 * 0.36 * TURN) - Math.abs(y - 5.5);
    return depth > 0 && (depth > 3 ? 'w' : depth > 2 ? 'l' : depth > 1 ? 'y' : 'o');
  });
}

/** Its flame idles in two frames, burns in two, and flares in two. */
function rocket(): Picture[] {
  const flames = [flame(5, 2.6), flame(7, 3), flame(11, 4), flame(13, 3.8), flame(16, 6), flame(15, 5.2)];
  return [worn([HULL, -5, 9]), ...flames.map((each) => worn([each, -5 - each.width, 11]))];
}

/** It is hardly larger than the eye, so that it hides no hat. */
const MASK = Picture.parse(`
  ..kkkkkk..
  .keeeeeek.
  .ea....agk
  Gg......gk
  Gg......gk
  .g......gk
  .ga....agk
  ..GGGGGGk.`);
const SNORKEL = inked('oo ww oo gG gG gG gG gG gG gG gG gG');
const FLIPPERS = [
  'ee......... eegg....... .gggggg.... .GGgggggg.. ...GGGGGGoo ........ooo',
  '........... ........... eeeegg..... .ggggggggoo GGGGGGGGGoo ...........',
  '........... ........ooo ....egggGoo ..eeggGG... eeggGG..... .GGG.......',
].map(inked);

/** Its flippers trail together, and then kick in four frames. */
function diver(): Picture[] {
  const kicks = [
    [1, 1],
    [0, 2],
    [1, 1],
    [2, 0],
    [1, 1],
  ];
  return [
    worn([MASK, 9, 2]),
    ...kicks.map(([far, near]) =>
      worn(
        [SNORKEL, 18, -5],
        [FLIPPERS[far].recoloured({ e: 'G', g: 'G', G: 'h' }), -7, 7 + far],
        [FLIPPERS[near], -6, 10 + near],
      ),
    ),
  ];
}

/** The left one: half open, raised, and beating down. */
const WINGS = [
  `......x......
   ....xxZx.....
   ..xxZZYZx....
   .xZZZYZZYx...
   xZZZYZZZYZx..
   xZZYZZZZYZZxx
   ZZZYZZZYZZZZZ
   Z..YZZZYZZZZZ
   ...Y...YZZZZZ
   .......Y..ZZZ`,
  `xxxx.........
   xZZZxxx......
   .ZYYZZZxx....
   .ZZZYYYZZx...
   ..ZZZZZYYx...
   ..YYYYYYYZx..
   ...ZZZZZYZx..
   ....ZZZYZZZx.
   ....ZYYZZZZZx
   .....Y..ZZZZZ
   .........ZZZZ
   ..........ZZZ`,
  `. . . . . .
   .......xxxxxx
   ....xxxZZZZZZ
   ..xxZZZYYZZZZ
   .xZZZYYZYZZZZ
   xZZYYZZZYZZZZ
   xZYZZZZYZZ..Z
   xZYZ..ZY.....
   xY.....Y.....
   x............`,
].map((grid) => Picture.parse(grid));
const EAR = inked('Z... ZZ.. ZpZ. ZppZ ZppZ ZppZ ZZZZ');
const FANG = inked('ww .w');
/** Standing, and the four steps of a run. */
const LEGS = [
  '...o...o.... ...o...o.... ...o...o.... ...oo..oo...',
  '...o...o.... .oo.....o..o o........oo. ............',
  '....o.o..... ..ooo.o..... ......o..... ......oo....',
  '....o..o.... ...o....oo.. ..o......oo. ..oo........',
  '.....oo..... .....o.oo... .....o...... .....oo.....',
].map(inked);

/** It stands in one frame, runs in four, and flies in two. */
function bat(): Picture[] {
  const body = (wing: number, lift: number, ...legs: Part[]): Picture => {
    const left = WINGS[wing].outlined();
    return worn(
      [left, -9, lift],
      [left.mirrored(), 14, lift - 1],
      [EAR, 4, -4],
      [EAR.mirrored(), 12, -5],
      ...legs,
    );
  };
  return [
    worn([FANG, 16, 11]),
    body(0, 2, [LEGS[0], 3, 14]),
    ...frames(4, (_, step) => body(0, -(step % 2), [LEGS[step + 1], 3, 14])),
    body(1, -4),
    body(2, 0),
  ];
}

export function costumes(): Record<string, Picture[]> {
  return { rocketCostume: rocket(), diverCostume: diver(), batCostume: bat() };
}
