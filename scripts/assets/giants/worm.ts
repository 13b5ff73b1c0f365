import { TURN } from '../../../src/engine/math.ts';
import { Picture } from '../picture.ts';
import { centred, frames, sphere, type Tones, toneAt } from '../shapes.ts';
import { eye, face } from './faces.ts';

const HIDE: Tones = ['x', 'Z', 'Y'];
/** The rings differ in hue and hardly in brightness, or they would flicker as they stream past. */
const RINGS: Tones[] = [
  ['P', 'Z', 'Z'],
  ['H', 'H', 'I'],
];

/** Its jaws gape along a heading, clockwise from the right. */
function head(radius: number, turns: number): Picture {
  const [cos, sin] = [Math.cos(turns * TURN), Math.sin(turns * TURN)];
  const up = cos < -0.01 ? -1 : 1;
  const skull = new Picture(2 * radius, 2 * radius).disc(radius, radius, radius, (dx, dy) => {
    const [ahead, aside] = [dx * cos + dy * sin, up * (dy * cos - dx * sin)];
    const inside = (ahead + 1) * 0.62 - Math.abs(aside - 2);
    if (inside < 0) return HIDE[toneAt(dx, dy, radius)];
    return inside < 1 ? 'k' : inside < 4 - Math.abs(((ahead + 40) % 4) - 2) * 1.4 ? 'w' : 'R';
  });
  const [size, eyeRadius] = [2 * radius + 8, Math.round(radius / 3.2)];
  const brow = 0.56 * radius * up;
  const [x, y] = [-2 * cos + brow * sin, -2 * sin - brow * cos].map((offset) =>
    Math.round(size / 2 - eyeRadius - 1 + offset),
  );
  return centred(skull.outlined(), size).stamp(eye(eyeRadius, 'roaring', -up), x, y);
}

/** Sixteen headings, and then dazed. */
function heads(radius: number): Picture[] {
  const size = 2 * radius + 8;
  const dazed = centred(face(Math.round(radius / 3.2), 'dazed'), size);
  return [
    ...frames(16, (turns) => head(radius, turns)),
    centred(sphere(radius, HIDE).outlined(), size).stamp(dazed, 0, 2),
  ];
}

function cactus(): Picture {
  return new Picture(12, 12)
    .disc(6, 6, 6.4, (dx, dy) =>
      Math.round(dx + 8.5) % 3 ? (dx > 2 ? 'G' : 'g') : Math.round(dy + 8.5) % 3 ? 'h' : 'c',
    )
    .outlined();
}

export function worm(): Record<string, Picture[]> {
  return {
    wormHead: heads(14),
    bigWormHead: heads(19),
    cactus: [cactus()],
    wormRing: [6, 8, 10, 12].flatMap((radius) =>
      RINGS.map((tones) => centred(sphere(radius, tones).outlined('I'), 26)),
    ),
    sand: ['cc tT', 'tc T.', '.c Tt', 'ct .T'].map((grid) => Picture.parse(grid)),
  };
}
