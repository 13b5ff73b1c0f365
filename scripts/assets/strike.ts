/** The player's side of a fight: the weak spot, the bang, the pips, and the cage of a stolen egg. */

import { TURN, wrap } from '../../src/engine/math.ts';
import type { Colour } from './palette.ts';
import { Picture } from './picture.ts';
import { centred, frames, turnsTo } from './shapes.ts';

/** Positive inside a star with so many points, the first of them straight up. */
function depthInStar(dx: number, dy: number, points: number, inner: number, outer: number): number {
  const fromPoint = Math.abs(wrap(turnsTo(-dy, dx) * points + 0.5, 1) - 0.5) * 2;
  return 1 / ((1 - fromPoint) / outer + fromPoint / inner) - Math.hypot(dx, dy);
}

const STAR = `
  .....1.....
  ....112....
  ....112....
  11111w22223
  .111w22223.
  ..1122223..
  ...12223...
  ..1222223..
  ..122.223..
  .123...233.
  .23.....33.`;

function star(light: Colour, middle: Colour, dark: Colour, glint: Colour = 'w'): Picture {
  return Picture.parse(STAR, { 1: light, 2: middle, 3: dark, w: glint }).outlined();
}

/** A star in a hoop. It is smooth, gold and green, where a hazard has red barbs. */
function weakSpot(): Picture[] {
  return frames(6, (share) => {
    const hoop = new Picture(24, 24).disc(12, 12, 12, (dx, dy) => {
      const reach = Math.hypot(dx, dy);
      if (reach < 9.4) return reach > 8.4 ? 'k' : dx + dy < -5 ? 'g' : 'G';
      const shine = wrap(2 * turnsTo(dx, dy) - share, 1);
      return shine < 0.16 ? 'w' : shine < 0.34 ? 'l' : dy > 4 ? 'd' : 'y';
    });
    return centred(hoop.outlined(), 27).stamp(star('w', 'l', 'y'), 7, 6);
  });
}

/** A comic blast that bursts, hollows out and flies apart. */
function bang(): Picture[] {
  const stages = [
    [32, 0],
    [36, 0.25],
    [36, 0.5],
    [36, 0.72],
  ];
  return stages.map(([size, hollow]) =>
    new Picture(72, 72)
      .disc(36, 36, size, (dx, dy) => {
        const reach = size * (0.9 + 0.1 * Math.sin(3 * TURN * turnsTo(dx, dy)));
        const depth = depthInStar(dx, dy, 9, 0.6 * reach, reach);
        if (depth < 0 || Math.hypot(dx, dy) < hollow * size) return false;
        return depth < 2.5 ? 'o' : depth < 7 ? 'y' : 'w';
      })
      .outlined(),
  );
}

/** Shut, and then with its bars burst apart. The egg is drawn behind it. */
function cage(): Picture[] {
  return [0, 1].map((open) =>
    new Picture(27, 30, (x, y) => {
      const across = Math.abs(x - 13);
      const half = y < 11 ? Math.sqrt(Math.max(0, 121 - (11 - y) ** 2)) : 11;
      if (y < 4) return across <= half && (y < 2 ? 's' : 'S');
      if (open) return y < 17 && Math.abs(across - half - Math.max(0, y - 11) / 2.5) < 0.7 && 's';
      if (y > 26) return across < 13 && (y > 27 ? 'u' : 's');
      return Math.abs(across - half) < 0.55 && 's';
    })
      .outlined()
      // The inner bars are thin, so that the egg shows.
      .paint(10, 5, 9, 22, (x) => !open && x % 8 === 0 && 'k'),
  );
}

/** A maker can put one on a stage with no giant. */
export function weakSpots(): Record<string, Picture[]> {
  return { weakSpot: weakSpot(), glint: [Picture.parse('..l.. ..w.. lwwwl ..w.. ..l..').outlined()] };
}

export function strike(): Record<string, Picture[]> {
  return {
    bang: bang(),
    // Still to hit, and then hit.
    pip: [star('l', 'y', 'd'), star('S', 'u', 'u', 'S')],
    cage: cage(),
  };
}
