/** Each giant at home on the map: waiting, and knocked out. They are put together from the parts that fight. */

import type { GiantName } from '../../../src/game/stages/giants/giant.ts';
import { face, MOODS, type Mood } from '../giants/faces.ts';
import { GIANT_ART, giants } from '../giants/index.ts';
import { Picture } from '../picture.ts';
import { sphere } from '../shapes.ts';
import { mountain, pool } from './country.ts';

const [WIDTH, HEIGHT] = [112, 124];
/** The worm's head has a frame for each heading, clockwise from the right. */
const HEAD_TO_THE_LEFT = 8;

/** Each part by the middle of its foot: across from the lair's middle, and up from its foot. */
function built(...parts: [part: Picture, across: number, up: number][]): Picture {
  return new Picture(WIDTH, HEIGHT, (x, y) =>
    parts
      .map(([part, across, up]) =>
        part.at(x - ((WIDTH - part.width) >> 1) - across, y - HEIGHT + part.height + up),
      )
      .findLast(Boolean),
  );
}

function above(picture: Picture, rows: number): Picture {
  return new Picture(picture.width, picture.height - rows, (x, y) => picture.at(x, y));
}

export function lairs(): Record<string, Picture[]> {
  const art = Object.assign(giants(), ...Object.values(GIANT_ART).map((draw) => draw()));
  const inMood = (sprite: string, mood: Mood): Picture => art[sprite][MOODS.indexOf(mood)];
  const ring = (radius: number): Picture => sphere(radius, ['x', 'Z', 'Y']).outlined();
  const draw: Record<GiantName, (mood: Mood) => Picture> = {
    crane: (mood) =>
      built(
        [pool(44, ['T', 'n', 'n']), 0, 0],
        [inMood('craneCab', mood), 5, 12],
        [sphere(9, ['S', 'u', 'U']).outlined(), -28, 4],
      ),
    whale: (mood) => built([pool(46, ['t', 'E', 'C']), 0, 0], [above(inMood('whale', mood), 14), 0, 16]),
    worm: (mood) =>
      built(
        [pool(34, ['H', 'I', 'J']), 4, 0],
        [above(ring(15), 6), 4, 11],
        [ring(14), 12, 17],
        [ring(14), 18, 29],
        [ring(14), 16, 42],
        [ring(14), 6, 51],
        [art.bigWormHead[mood === 'dazed' ? art.bigWormHead.length - 1 : HEAD_TO_THE_LEFT], -12, 42],
      ),
    avalanche: (mood) =>
      built(
        [mountain(48, ['w', 'L', 'P', 'O']).outlined('O'), 0, 0],
        [art.snowFist[0], -30, 14],
        [sphere(29, ['w', 'w', 'L']).outlined(), 0, 14],
        [above(inMood('snowFace', mood), 62), 0, 62],
        [face(8, mood), 0, 16],
        [art.snowFist[0], 30, 10],
      ),
    hawk: (mood) => built([art.hawkWing[1], 6, -32], [inMood('hawk', mood), -12, 0]),
  };
  return Object.fromEntries(
    Object.entries(draw).map(([name, lair]) => [`${name}Lair`, [lair('glaring'), lair('dazed')]]),
  );
}
