import { TURN } from '../../../src/engine/math.ts';
import type { GiantName } from '../../../src/game/stages/giants/giant.ts';
import { Picture } from '../picture.ts';
import { centred, frames, sphere } from '../shapes.ts';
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

/** A crossed plaster, a lump, a crack and a bandage. */
function wounds(): Picture[] {
  const plaster = new Picture(16, 16, (x, y) => {
    const [down, up] = [Math.abs(x - y), Math.abs(x + y - 15)];
    if (Math.max(down, up) > 13 || Math.min(down, up) > 3) return false;
    return Math.max(down, up) < 4 ? 'c' : 'F';
  });
  const lump = new Picture(12, 12).stamp(sphere(6, ['w', 'p', 'I']), 0, 0);
  const crack = Picture.parse(`
    ......k....... ......kk....k. .k.....k...kk. .kk...kk..kk.. ..kkk.kkkkk... ....kkkkkk.... .....kkkkkkk..
    ...kkkkkk..kkk .kkk...kk..... kk......kk.... ........k..... .......kk.....`);
  const bandage = new Picture(20, 12, (x, y) => {
    const across = y - 8 + x / 4;
    return (
      Math.abs(across) < 3.4 && (Math.hypot(x - 10, y - 5.5) < 2.4 ? 'p' : Math.abs(across) < 0.5 ? 's' : 'w')
    );
  });
  return [plaster.outlined(), lump.outlined(), crack, bandage.outlined()].map((each) => centred(each, 22));
}

/** What any fight may show. */
export function giants(): Record<string, Picture[]> {
  return {
    warning: [warning()],
    // Its stripes tell it from a red sky.
    danger: [
      new Picture(48, 48, (x, y) =>
        x === 0 || x === 47 || (x + y) % 12 < 2 ? 'k' : (x + y) % 12 < 7 ? 'R' : 'r',
      ),
    ],
    dangerTape: [new Picture(48, 3, (x, y) => ((x + y) % 8 < 4 ? 'k' : 'y'))],
    wound: wounds(),
    dizzyStar: [Picture.parse('..w.. .www. wwwww .www. .w.w.').outlined()],
    puff: puff(),
    chainLink: [Picture.parse('.s. sUS sUS .S.').outlined()],
  };
}

/** Each giant, and what it throws. */
export const GIANT_ART: Record<GiantName, () => Record<string, Picture[]>> = {
  crane,
  whale,
  worm,
  avalanche,
  hawk,
};
