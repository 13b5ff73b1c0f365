import { TURN } from '../../../src/engine/math.ts';
import { Picture } from '../picture.ts';
import { centred, frames, sphere, type Tones, toneAt } from '../shapes.ts';
import { eye, face } from './faces.ts';

const HEAD = 14;
const HIDE: Tones = ['x', 'Z', 'Y'];
/** The rings differ in hue and hardly in brightness, or they would flicker as they stream past. */
const RINGS: Tones[] = [
  ['P', 'Z', 'Z'],
  ['H', 'H', 'I'],
];

/** Its jaws gape along a heading, clockwise from the right. */
function head(turns: number): Picture {
  const [cos, sin] = [Math.cos(turns * TURN), Math.sin(turns * TURN)];
  const up = cos < -0.01 ? -1 : 1;
  const skull = new Picture(2 * HEAD, 2 * HEAD).disc(HEAD, HEAD, HEAD, (dx, dy) => {
    const [ahead, aside] = [dx * cos + dy * sin, up * (dy * cos - dx * sin)];
    const inside = (ahead + 1) * 0.62 - Math.abs(aside - 2);
    if (inside < 0) return HIDE[toneAt(dx, dy, HEAD)];
    return inside < 1 ? 'k' : inside < 4 - Math.abs(((ahead + 40) % 4) - 2) * 1.4 ? 'w' : 'R';
  });
  const [x, y] = [-2 * cos + 8 * up * sin, -2 * sin - 8 * up * cos].map((offset) => Math.round(13 + offset));
  return centred(skull.outlined(), 36).stamp(eye(4, 'roaring', -up), x, y);
}

export function worm(): Record<string, Picture[]> {
  return {
    wormHead: [...frames(16, head), centred(sphere(HEAD, HIDE).outlined(), 36).stamp(face(4, 'dazed'), 7, 9)],
    wormRing: [6, 8, 10].flatMap((radius) =>
      RINGS.map((tones) => centred(sphere(radius, tones).outlined('I'), 22)),
    ),
    sand: ['cc tT', 'tc T.', '.c Tt', 'ct .T'].map((grid) => Picture.parse(grid)),
  };
}
