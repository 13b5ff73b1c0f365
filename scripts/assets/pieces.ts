/** What stands in a stage. Gold is to be taken, and green helps. What kills is in `hazards.ts`. */

import { TURN, wrap } from '../../src/engine/math.ts';
import { PAD_HALF_WIDTH } from '../../src/game/stages/pieces/pad.ts';
import { WHIRLWIND_RADIUS } from '../../src/game/stages/pieces/whirlwind.ts';
import { ART_PIXEL } from '../../src/render/view.ts';
import { eggs } from './bird.ts';
import { art as pip } from './birds/0-pip.ts';
import { crateParts } from './forms/motes.ts';
import { hazards } from './hazards.ts';
import { Picture } from './picture.ts';
import { rarities } from './rarities.ts';
import { cogwheel, frames, turnsTo } from './shapes.ts';

/** Plain, and then with a glint. */
function seed(): Picture[] {
  const grain = Picture.parse(`
    ....ly....
    ...llyy...
    ..llyyyd..
    .lwlydydd.
    .lwlydyyd.
    llwlydyydd
    lllyydyydd
    .lyyydydd.
    .yyyydddd.
    ...dddd...`).outlined();
  const glint = Picture.parse('..w.. ..w.. wwwww ..w.. ..w..');
  return frames(2, (_, frame) => {
    const picture = new Picture(16, 16).stamp(grain, 2, 2);
    return frame ? picture.stamp(glint, 10, 1) : picture.stamp(Picture.parse('.w. www .w.'), 1, 3);
  });
}

function seedPop(): Picture[] {
  return frames(5, (share) =>
    new Picture(32, 32).disc(16, 16, 9 + 8.5 * share, (dx, dy) => {
      const reach = Math.hypot(dx, dy);
      const offRay = Math.abs(wrap(turnsTo(dx, dy) * 8 + 0.5, 1) - 0.5) * reach;
      if (share === 0) return reach > 6 && 'w';
      return offRay < 1.3 && reach > 3 + 13 * share && (share < 0.5 ? 'w' : 'y');
    }),
  );
}

/** A trampoline on a cloud, at rest and as it throws. */
function pad(): Picture[] {
  const width = (2 * PAD_HALF_WIDTH) / ART_PIXEL + 4;
  return [0, 3].map((sag) => {
    const frame = new Picture(width, 11);
    for (const left of [2, width - 5]) frame.stamp(Picture.parse('sss ..S sss S.. sss ..S sss'), left, 3);
    for (let x = 0; x < width; x++) {
      const isRim = x < 4 || x >= width - 4;
      const dip = isRim ? 0 : Math.round((1 + sag) * Math.sin(((x - 4) / (width - 8)) * Math.PI));
      frame.paint(x, dip, 1, 3, (_, y) =>
        isRim ? (['b', 'B', 'B'] as const)[y] : (['e', 'g', 'G'] as const)[y],
      );
    }
    const picture = new Picture(width + 6, 26);
    for (const [x, y, radius] of [
      [6, 21, 5],
      [13, 22, 4],
      [20, 21, 4],
      [27, 21, 5],
    ])
      picture.disc(x, y, radius, (_, dy) => (dy > 1 ? 'a' : 'w'));
    return picture.stamp(frame.outlined(), 2, 7);
  });
}

/** The wheel that winds a sliding pipe, through one tooth's turn. */
function gear(): Picture[] {
  return frames(4, (share) => cogwheel(9, share));
}

/** A dust devil: a funnel of thin rings, with the sky between them. */
function whirl(): Picture[] {
  const size = (2 * WHIRLWIND_RADIUS) / ART_PIXEL;
  return frames(8, (share) => {
    const funnel = new Picture(size, size);
    for (let ring = 0; ring < 10; ring++) {
      const radius = 3 + 27 * (1 - ring / 10) ** 1.4;
      const middle = size / 2 + (ring / 3) * Math.sin(ring / 1.6 + share * TURN);
      for (let turns = 0; turns < 0.72; turns += 0.004) {
        const angle = (turns + share + ring * 0.37) * TURN;
        const [x, y] = [middle + radius * Math.cos(angle), 7 + ring * 5.8 + 0.18 * radius * Math.sin(angle)];
        const isInFront = Math.sin(angle) > 0;
        funnel.paint(Math.round(x), Math.round(y), 1, isInFront ? 3 : 1, (_, down) =>
          isInFront && down < 2 ? 'w' : 'J',
        );
      }
    }
    return funnel;
  });
}

/** Dressed stone, for the walls of a tunnel. */
function masonry(): Picture {
  return new Picture(26, 16, (x, y) => {
    const along = (x + (y < 8 ? 0 : 7)) % 13;
    return y % 8 === 7 || along === 12 ? 'U' : y % 8 === 0 || along === 0 ? 'S' : 'u';
  });
}

function chevron(): Picture {
  return new Picture(12, 8, (x, y) => Math.abs(y - 1 - Math.floor(Math.abs(x - 5.5))) < 2 && 'w');
}

/** One turn of a spring. A frame's number is its pitch, and its wire is drawn from three pixels down. */
function coil(): Picture[] {
  return frames(25, (_, pitch) => {
    const turn = new Picture(22, 31);
    for (let x = 0; x < turn.width; x++) {
      const drop = (Math.acos(1 - (2 * x + 1) / turn.width) / TURN) * pitch;
      turn.paint(x, Math.round(drop), 1, 3, (_, y) => (y ? 'u' : 'S'));
      turn.paint(
        x,
        Math.round(pitch - drop) - 1,
        1,
        6,
        (_, y) => (['k', 'w', 's', 's', 'S', 'k'] as const)[y],
      );
    }
    return turn;
  });
}

function lantern(): Picture {
  return Picture.parse('..n.. ..n.. .nnn. nNNNn ylwly ylwly yllly nNNNn').outlined();
}

/** A string of bulbs along a pipe's lip. */
function lipLamps(): Picture {
  return new Picture(26, 4, (x, y) => (y === 0 ? 'E' : y < 3 && x % 6 < 2 && 'w'));
}

/** From full to empty. It has no ink, since nothing can touch it. */
function hourglass(): Picture[] {
  return frames(12, (_, frame) => {
    const run = frame / 11;
    return new Picture(23, 35, (column, row) => {
      const [x, y] = [Math.abs(column - 11), row - 17];
      const fromWaist = Math.abs(y);
      if (fromWaist > 14) return fromWaist === 16 ? 'T' : y === 15 || y === -17 ? 't' : 'n';
      if (x === 10) return 'T';
      const bulb = Math.round(1.5 + 6.5 * Math.sin(Math.min(fromWaist / 10, 1.2) * (Math.PI / 2)));
      if (x >= bulb) return x === bulb && 'i';
      const isSand =
        y < 0 ? fromWaist < 12 * Math.sqrt(1 - run) : y > 15 - 12 * run + x * 0.5 || (x === 0 && run < 1);
      return isSand ? (column > 13 ? 'C' : 'E') : 'K';
    });
  });
}

export function pieces(): Record<string, Picture[]> {
  return {
    seed: seed(),
    seedPop: seedPop(),
    egg: eggs(pip).slice(0, 1),
    ...hazards(),
    ...crateParts(),
    ...rarities(),
    pad: pad(),
    padArrow: [chevron().recoloured({ w: 'g' }).outlined('h')],
    windArrow: [chevron()],
    gear: gear(),
    masonry: [masonry()],
    coil: coil(),
    whirl: whirl(),
    lantern: [lantern()],
    lipLamps: [lipLamps()],
    hourglass: hourglass(),
  };
}
