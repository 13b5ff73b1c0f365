import type { Colour } from './palette.ts';
import { Picture } from './picture.ts';

/** Each character of a digit's grid is a third of its width and a fifth of its height, give or take. */
const DIGITS = [
  '### #.# #.# #.# ###',
  '##. .#. .#. .#. ###',
  '### ..# ### #.. ###',
  '### ..# ### ..# ###',
  '#.# #.# ### ..# ..#',
  '### #.. ### ..# ###',
  '### #.. ### #.# ###',
  '###',
  '### #.# ### #.# ###',
  '### #.# ### ..# ###',
];
const COLUMN_OF = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2];
const ONE_COLUMN_OF = [3, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3];
const ROW_OF = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4];

function isOnStemOfSeven(x: number, y: number): boolean {
  const left = Math.min(8, Math.max(3, 11 - (y >> 1)));
  return x >= left && x < left + 4;
}

export function digits(): Picture[] {
  return DIGITS.map((grid, digit) => {
    const rows = grid.split(' ');
    const columns = digit === 1 ? ONE_COLUMN_OF : COLUMN_OF;
    const solid = (x: number, y: number): boolean =>
      digit === 7 && y > 2
        ? y < ROW_OF.length && isOnStemOfSeven(x, y)
        : rows[ROW_OF[y]]?.[columns[x]] === '#';
    return new Picture(COLUMN_OF.length, ROW_OF.length, (x, y) => {
      const isCorner = !(solid(x - 1, y) && solid(x + 1, y)) && !(solid(x, y - 1) && solid(x, y + 1));
      return solid(x, y) && !isCorner && (solid(x, y + 1) ? 'w' : 's');
    })
      .outlined('k', true)
      .shadowed(1);
  });
}

/** The title's letters are lines for a round pen: x,y pairs, with `|` where the pen lifts. */
const STROKES: Record<string, string> = {
  F: '11,0 0,0 0,19|0,10 8,10',
  l: '0,0 0,17 2,19',
  a: '12,6 12,19|12,9 9,6 3,6 0,9 0,16 3,19 9,19 12,16',
  p: '0,6 0,26|0,9 3,6 9,6 12,9 12,16 9,19 3,19 0,16',
  y: '0,6 0,14 3,17 8,17 11,14|11,6 11,24 8,27 2,27',
  o: '3,6 9,6 12,9 12,16 9,19 3,19 0,16 0,9 3,6',
  c: '9,6 3,6 0,9 0,16 3,19 9,19',
  k: '0,0 0,19|10,6 4,12 0,12|4,12 11,19',
};
const PEN_RADIUS = 2.9;

function word(text: string, lifts: number[], [shine, upper, lower, shade]: Colour[]): Picture {
  const ink = new Picture(130, 36);
  let left = 3;
  for (const [index, letter] of [...text].entries()) {
    const lines = STROKES[letter]
      .split('|')
      .map((line) => line.split(' ').map((pair) => pair.split(',').map(Number)));
    for (const line of lines) {
      for (const [i, [toX, toY]] of line.slice(1).entries()) {
        const [x, y] = line[i];
        for (let t = 0; t <= 1; t += 1 / 32) {
          ink.disc(
            left + Math.round(x + (toX - x) * t),
            5 - lifts[index] + Math.round(y + (toY - y) * t),
            PEN_RADIUS,
            () => 'w',
          );
        }
      }
    }
    left += Math.max(...lines.flat().map(([x]) => x)) + 7;
  }
  return new Picture(left - 4, ink.height, (x, y) => {
    if (!ink.at(x, y)) return undefined;
    if (!ink.at(x, y - 1)) return shine;
    if (!ink.at(x, y + 1)) return shade;
    return y + ((x + y) % 2) < 19 ? upper : lower;
  })
    .outlined('k', true)
    .shadowed(1);
}

export function title(): Picture {
  const flappy = word('Flappy', [0, 1, 2, 1, 0, 1], ['w', 'l', 'y', 'd']);
  const flock = word('Flock', [1, 0, 1, 2, 1], ['c', 'd', 'o', 'r']);
  const both = new Picture(flappy.width, 66).stamp(flock, 9, 36).stamp(flappy, 0, 0);
  return both.outlined('w');
}
