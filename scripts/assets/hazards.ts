/** What kills. Each is drawn on a red, saw-toothed burst that nothing harmless has, and its body is its hit shape. */

import { TURN, wrap } from '../../src/engine/math.ts';
import { BALL_RADIUS } from '../../src/game/stages/pieces/ball.ts';
import { ART_PIXEL } from '../../src/render/view.ts';
import { Picture } from './picture.ts';
import { centred, frames, type Tones, toneAt, turnsTo } from './shapes.ts';

const SPIKE = 4.5;

/** A frame's number is the radius that it goes round. */
function barbs(largest: number): Picture[] {
  const half = Math.ceil(largest + SPIKE) + 2;
  return frames(largest + 1, (_, radius) => {
    const spikes = 4 * Math.round(1.4 + radius / 7);
    return new Picture(2 * half - 2, 2 * half - 2)
      .disc(half - 1, half - 1, half - 1, (dx, dy) => {
        const tooth = Math.abs(2 * wrap(turnsTo(dx, dy) * spikes, 1) - 1);
        return Math.hypot(dx, dy) < radius + 0.8 + SPIKE * tooth && 'r';
      })
      .outlined();
  });
}

function beachBall(): Picture[] {
  const radius = BALL_RADIUS / ART_PIXEL;
  const white: Tones = ['w', 'w', 's'];
  const panels: Tones[] = [['w', 'b', 'B'], white, ['w', 'y', 'd'], white, ['w', 'g', 'G'], white];
  return frames(4, (share) =>
    new Picture(2 * radius, 2 * radius)
      .disc(radius, radius, radius, (dx, dy) => {
        const panel = Math.floor(wrap(turnsTo(dx + 1, dy + 1.5) - share, 1) * panels.length);
        return Math.hypot(dx + 1, dy + 1.5) < 1.3 ? 'w' : panels[panel][toneAt(dx, dy, radius)];
      })
      .outlined(),
  );
}

/** It faces the bird, and beats its wings. */
function wasp(): Picture[] {
  const body = Picture.parse(`
    ..yyyy...lkkl....
    .ylwwy..llkklyk..
    ykkwwyUUyykkyykk.
    ykkwwyUUyykkyykkww
    yywwyyUUyykkyykk.
    .yyyyd.UddkkddK..
    ..ddd..k.dkkd....`).outlined();
  const wings = [
    '.ww..ww. wiiwwiiw wiiwwiiw .wiwwiw. ..wwww..',
    '........ ....www. .wwwiiiw wiiwiiw. .wwwww..',
  ];
  return wings.map((wing) =>
    new Picture(22, 18).stamp(Picture.parse(wing).outlined(), 7, 0).stamp(body, 1, 5),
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

/** One wave of the tide. Its teeth stand above the line that kills, and its last row goes on down. */
function sea(): Picture {
  const wave = new Picture(36, 22, (x, y) => {
    if (y < 5) return y >= 4.5 * (1 - Math.abs(2 * wrap(x / 6, 1) - 1)) && 'r';
    if (y < 7) return 'w';
    return y < 9 || (y === 13 && x % 12 < 5) || (y === 17 && (x + 6) % 12 < 4) ? 'C' : y < 20 ? 'D' : 'Q';
  }).outlined();
  return new Picture(12, 23, (x, y) => wave.at(x + 13, y));
}

export function hazards(): Record<string, Picture[]> {
  return {
    // Most hazards are small, and a small sprite is quicker to draw.
    barbs: barbs(6),
    bigBarbs: barbs(20),
    beachBall: beachBall(),
    wasp: wasp(),
    ember: ember().map((each) => centred(each, 8)),
    jellyfish: jellyfish(),
    spike: spike(),
    sea: [sea()],
  };
}
