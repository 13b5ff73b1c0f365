/** What kills. Each has sharp red points, which nothing harmless has, and its body is its hit shape. */

import { clamp, TURN, wrap } from '../../src/engine/math.ts';
import { BALL_RADIUS } from '../../src/game/stages/pieces/ball.ts';
import { ART_PIXEL } from '../../src/render/view.ts';
import { creatures } from './creatures.ts';
import type { Colour } from './palette.ts';
import { Picture } from './picture.ts';
import { centred, frames, type Tones, toneAt, turnsTo } from './shapes.ts';

/** In art pixels. */
const THORN = 6;
const THORN_ROOT = 1.7;

/** Slender thorns with sky between them, since blunt teeth would make a cog. A frame's number is the radius that it goes round. */
function barbs(largest: number): Picture[] {
  const half = largest + THORN + 2;
  return frames(largest + 1, (_, radius) => {
    const count = 4 * Math.round(1.4 + radius / 7);
    const thorns = (grown: number, colour: Colour): Picture =>
      new Picture(2 * half, 2 * half).disc(half, half, half, (dx, dy) => {
        const reach = Math.hypot(dx, dy);
        // Half a pixel off the middle, so that a level or an upright thorn ends in one pixel.
        const aside =
          Math.abs(wrap(turnsTo(dx - 0.5, dy - 0.5) * count + 0.5, 1) - 0.5) * (TURN / count) * reach;
        const along = (reach - radius) / (THORN + grown);
        return (reach < radius + 0.3 + grown || aside < (THORN_ROOT + grown) * (1 - along)) && colour;
      });
    return thorns(1.3, 'k').stamp(thorns(0, 'r'), 0, 0);
  });
}

/** Its panels run from pole to pole, and roll round the ball. */
function beachBall(): Picture[] {
  const radius = BALL_RADIUS / ART_PIXEL;
  const white: Tones = ['w', 'w', 's'];
  const panels: Tones[] = [['w', 'b', 'B'], white, ['w', 'y', 'd'], white];
  return frames(4, (share) =>
    new Picture(2 * radius + 2, 2 * radius + 2)
      .disc(radius + 1, radius + 1, radius + 0.6, (dx, dy) => {
        const [across, along] = [(dx - dy / 2) * 0.9, (dy + dx / 2) * 0.9];
        const round = Math.asin(clamp(across / Math.sqrt((radius + 1) ** 2 - along ** 2), -1, 1)) / TURN;
        return panels[Math.floor(wrap(2.4 * round - share, 1) * panels.length)][toneAt(dx, dy, radius + 0.6)];
      })
      .outlined(),
  );
}

function ember(): Picture[] {
  return ['..ww.. .wwww. wwwwww wwwwww .wwww. ..ww..', '..oo.. .owwo. owwwwo owwwwo .owwo. ..oo..'].map(
    (grid) => Picture.parse(grid),
  );
}

/** Its bell squeezes and spreads. */
function jellyfish(): Picture[] {
  return frames(4, (share) => {
    const squeeze = Math.sin(share * TURN);
    return new Picture(16, 22, (column, row) => {
      const [x, y] = [column - 7.5, row - 11];
      if (y > 0) {
        const strand = x + Math.sin(y * 0.8 - share * TURN);
        return Math.abs(x) < 6 && y < 9 + squeeze && wrap(strand, 4) < 1.6 && 'w';
      }
      const reach = Math.hypot(x / (7.4 - 0.6 * squeeze), (y + 0.5) / (7.5 + 0.6 * squeeze));
      if (reach > 1) return false;
      if (Math.abs(x) === 2.5 && (y === -2 || y === -3)) return 'k';
      return y === 0 ? 'Z' : Math.hypot(x + 2.5, y + 5.5) < 1.6 ? 'w' : 'x';
    }).outlined();
  });
}

/** Its point, and then a length of its shaft. The red teeth down each side are its barbs. */
function spike(): Picture[] {
  const whole = new Picture(13, 32, (column, y) => {
    const x = column - 6;
    const half = Math.min(2, y / 3 - 0.6);
    if (Math.abs(x) <= half) return x < 0 ? 'w' : x < 2 ? 's' : 'S';
    return Math.abs(x) <= Math.min(y / 2, 2.9 + (y % 4)) && 'r';
  }).outlined();
  return [0, 12].map((top) => new Picture(15, 12, (x, y) => whole.at(x, top + y)));
}

/** Rolling waves with a shark's fin among them. They stand above the line that kills, and the last row goes on down. */
function sea(): Picture {
  const width = 48;
  const fin = Picture.parse(`
    .........rr
    ......rrrr.
    ....rrrrR..
    ...rrrrrR..
    ..rrrrrRR..
    .rrrrrrRR..
    .rrrrrrRRR.
    rrrrrrrRRRR
    rrrrrrrRRRR`).outlined();
  const water = new Picture(width, 32, (x, y) => {
    const swell = Math.sin((x / 24) * TURN);
    const depth = y - Math.round(9 - 1.6 * swell);
    if (depth < 1) return depth === 0 && 'Q';
    if (depth < 2.4 + swell) return 'w';
    if (depth < 5) return depth < 4 || (x + y) % 2 ? 'E' : 'C';
    const isGlint = y % 6 === 1 && y < 28 && (x + 5 * y) % 24 < 5;
    return isGlint ? 'E' : y + 2 * ((x + y) % 2) < 18 ? 'C' : y + 2 * ((x + y) % 2) < 30 ? 'D' : 'Q';
  });
  return new Picture(width, 32).stamp(fin, 12, 1).stamp(water, 0, 0);
}

export function hazards(): Record<string, Picture[]> {
  return {
    // Most hazards are small, and a small sprite is quicker to draw.
    barbs: barbs(6),
    bigBarbs: barbs(20),
    beachBall: beachBall(),
    ...creatures(),
    ember: ember().map((each) => centred(each, 8)),
    jellyfish: jellyfish(),
    spike: spike(),
    sea: [sea()],
  };
}
