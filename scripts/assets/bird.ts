import type { Colour } from './palette.ts';
import { Picture } from './picture.ts';

export interface BirdArt {
  /** 20 × 16, facing right. It must cover the hit circle: 10 pixels across, in the middle. */
  body: string;
  /** The wing's colour and its shaded edge. */
  wing: [Colour, Colour];
}

const WING_POSES = [
  { top: 3, grid: '11.... 1111.. 21111. 211111 .22111 ...22.' },
  { top: 7, grid: '.11111. 1111111 2211112 ..2222.' },
  { top: 9, grid: '..1111 .11111 111112 11122. 222...' },
];

/** The turn of scarf round every neck. Its loose end is drawn in play, on springs. */
const SCARF = Picture.parse('BBBBBBB......... UUUUUBBBBBB..... .....UUUUBBBBBBB ...........UUUUU');
const SCARF_TOP = 10;

/** Wing up, level and down. */
export function birdFrames({ body, wing }: BirdArt): Picture[] {
  return WING_POSES.map(({ top, grid }) => {
    const feathers = Picture.parse(grid, { 1: wing[0], 2: wing[1] }).outlined();
    const plumage = Picture.parse(body);
    plumage.paint(
      0,
      SCARF_TOP,
      SCARF.width,
      SCARF.height,
      (x, y) => plumage.at(x, SCARF_TOP + y) && SCARF.at(x, y),
    );
    return plumage.outlined().stamp(feathers, 10 - feathers.width, top);
  });
}
