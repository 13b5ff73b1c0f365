import { TURN } from '../../../src/engine/math.ts';
import { Picture } from '../picture.ts';
import { frames } from '../shapes.ts';
import { avalanche } from './avalanche.ts';
import { crane } from './crane.ts';
import { hawk } from './hawk.ts';
import { whale } from './whale.ts';
import { worm } from './worm.ts';

/** A road sign that marks where danger will come. */
function warning(): Picture {
  return new Picture(17, 16, (x, y) => {
    const across = Math.abs(x - 8);
    if (across > y / 2 + 0.6) return false;
    return across < 1.5 && y > 4 && y !== 11 && y < 14 && (across < 1 || y < 11) ? 'k' : 'w';
  }).outlined();
}

/** A ring of cloud that swells and thins. */
function puff(): Picture[] {
  return frames(4, (share) => {
    const cloud = new Picture(64, 64);
    for (let lump = 0; lump < 9; lump++) {
      const [x, y] = [Math.cos, Math.sin].map((wave) =>
        Math.round(32 + (8 + 26 * share) * wave((lump / 9) * TURN)),
      );
      cloud.disc(x, y, 8 - 7 * share, (_, dy) => (dy > 3 - 3 * share ? 's' : 'w'));
    }
    return cloud;
  });
}

export function giants(): Record<string, Picture[]> {
  return {
    warning: [warning()],
    pathDot: [Picture.parse('ww ww').outlined()],
    dizzyStar: [Picture.parse('..w.. .www. wwwww .www. .w.w.').outlined()],
    puff: puff(),
    ...crane(),
    ...whale(),
    ...worm(),
    ...avalanche(),
    ...hawk(),
  };
}
