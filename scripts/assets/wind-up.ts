/** The computer birds: enamelled tin toys, smaller than any real bird, with a rivet and a large key in their back. */

import { Picture } from './picture.ts';

const SIZE = 19;
const BODY = `
  ......1111...
  .....1w1111..
  .....111wk1dd
  2...111111dd.
  22111111111..
  .2111111111..
  ..sssswssss..
  ...SSSSSSS...
  .....d.d.....`;
/** The key turns as the wing beats. */
const KEYS = ['yyy.yyy y.yyy.y yyydyyy ...d... ...d...', '..yyy.. ..yly.. ..yyy.. ...d... ...d...'];
const WINGS = [
  { top: 9, grid: 'ww.. Ssw. .SSS' },
  { top: 10, grid: '.www wsS. SS..' },
];
/** Each is a colour and its shade. None is the green of a pipe or the yellow of the first bird. */
const ENAMELS = [
  { 1: 'r', 2: 'R' },
  { 1: 'B', 2: 'K' },
  { 1: 'Z', 2: 'Y' },
] as const;

function frame(enamel: (typeof ENAMELS)[number], pose: number, isBroken = false): Picture {
  const picture = new Picture(SIZE - 2, SIZE - 2)
    .stamp(Picture.parse(BODY, enamel), 2, 6)
    .stamp(Picture.parse(WINGS[pose].grid), 5, WINGS[pose].top);
  // A crash knocks the key out, and leaves its spring.
  if (isBroken)
    picture.stamp(Picture.parse('www ..w www w.. www'), 3, 4).stamp(Picture.parse('k.k .k. k.k'), 9, 7);
  else picture.stamp(Picture.parse(KEYS[pose]), 1, 3).stamp(Picture.parse('d d'), 4, 8);
  return picture.outlined('U');
}

function turned(picture: Picture, quarters: number): Picture {
  return quarters
    ? turned(new Picture(SIZE, SIZE, (x, y) => picture.at(SIZE - 1 - y, x)), quarters - 1)
    : picture;
}

/** For each enamel: wing up, wing down, and then broken at each quarter of a backward turn. */
export function windUp(): Picture[] {
  return ENAMELS.flatMap((enamel) => [
    frame(enamel, 0),
    frame(enamel, 1),
    ...[0, 1, 2, 3].map((quarters) => turned(frame(enamel, 0, true), quarters)),
  ]);
}
