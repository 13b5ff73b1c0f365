/** The computer birds: tin toys with a key in their back, smaller and paler than any real bird. */

import { Picture } from './picture.ts';

const SIZE = 17;
const BODY = `
  ....sssss....
  ...swwssss...
  ..swssssUs...
  S.ssssssUsTT.
  SSssssssssT..
  .SSssssssS...
  ..SSSsssSS...
  ....SSSSS....`;
/** The key turns as the wing beats. */
const KEYS = ['tt.tt tTtTt ..T..', '..t.. ..t.. ..T..'];
const WINGS = [
  { top: 6, grid: 'uu.. uuu. .uuu' },
  { top: 9, grid: '.uuu uuu. uu..' },
];

function frame(pose: number, isBroken = false): Picture {
  const picture = new Picture(SIZE - 2, SIZE - 2)
    .stamp(Picture.parse(BODY), 1, 4)
    .stamp(Picture.parse(KEYS[pose]), 4, 1)
    .stamp(Picture.parse(WINGS[pose].grid), 3, WINGS[pose].top);
  if (isBroken) picture.stamp(Picture.parse('UsU sUs UsU'), 7, 5);
  return picture.outlined('u');
}

function turned(picture: Picture, quarters: number): Picture {
  return quarters
    ? turned(new Picture(SIZE, SIZE, (x, y) => picture.at(SIZE - 1 - y, x)), quarters - 1)
    : picture;
}

/** Wing up, wing down, and then broken at each quarter of a backward turn: in tin, then brass, then copper. */
export function windUp(): Picture[] {
  const tin = [frame(0), frame(1), ...[0, 1, 2, 3].map((quarters) => turned(frame(0, true), quarters))];
  return (['s', 'f', 'j'] as const).flatMap((metal) => tin.map((each) => each.recoloured({ s: metal })));
}
