/** The small things that fly about. Each one's frames are its life, or else one turn. */

import { TURN, wrap } from '../../../src/engine/math.ts';
import type { Colour } from '../palette.ts';
import { Picture } from '../picture.ts';
import { centred, frames, sphere, type Tones, turnsTo } from '../shapes.ts';

function puffs(...stages: [radius: number, tones: Tones][]): Picture[] {
  return stages.map(([radius, tones]) => centred(sphere(radius, tones), 12));
}

function bubble(radius: number): Picture {
  return new Picture(10, 10).disc(5, 5, radius, (dx, dy) => {
    const isRim = Math.hypot(dx, dy) > radius - 1.1;
    return isRim ? (dx + dy < 0 ? 'w' : 'a') : dx === -0.5 && dy === -1.5 && 'w';
  });
}

function plank(): Picture[] {
  return frames(6, (share) => {
    const [cos, sin] = [Math.cos((share * TURN) / 2), Math.sin((share * TURN) / 2)];
    return new Picture(10, 10)
      .disc(5, 5, 5, (dx, dy) => {
        const across = dy * cos - dx * sin;
        return Math.abs(across) < 1.3 && (across < 0 ? 't' : 'T');
      })
      .outlined('N');
  });
}

function twinkle(colour: Colour): Picture[] {
  return [
    '...1... ...1... ..1w1.. 11www11 ..1w1.. ...1... ...1...',
    '..1.. ..1.. 11w11 ..1.. ..1..',
    '.1. 1w1 .1.',
  ].map((grid) => centred(Picture.parse(grid, { 1: colour }), 7));
}

/** The ring that bursts from a bird as it changes. */
function burst(): Picture[] {
  return frames(6, (share) =>
    new Picture(68, 68).disc(34, 34, 34, (dx, dy) => {
      const reach = Math.hypot(dx, dy);
      const radius = 15 + 13 * Math.sqrt(share);
      const offRay = Math.abs(wrap(turnsTo(dx, dy) * 12, 1) - 0.5);
      if (share < 0.6 && reach < radius && reach > radius - 6 * (0.7 - share)) return 'w';
      return offRay * reach < 4 && reach > radius + 1 && reach < radius + 8 - 5 * share && 'y';
    }),
  );
}

export function motes(): Record<string, Picture[]> {
  const smoke: Tones = ['w', 'w', 's'];
  return {
    burst: burst(),
    smoke: puffs([3, ['w', 'l', 'y']], [4, ['l', 'y', 'o']], [5, smoke], [4, smoke], [3, smoke], [2, smoke]),
    bubble: [2, 3, 3, 4].map(bubble),
    drop: [2, 2, 2, 1].map((radius) => centred(sphere(radius, ['w', 'w', 'E']).outlined('D'), 8)),
    twinkle: twinkle('x'),
  };
}

/** A bird in any form can smash a crate, so these go with the pieces. */
export function crateParts(): Record<string, Picture[]> {
  // Only its level edges are bright. Upright ones would make a wall flicker as it slides by.
  const crate = Picture.parse(`
    tttttttttttT
    TTTTTTTTTTTn
    nnNNNNNNnnnk
    nnqqqqqnnnnk
    nnqqqqnnNnnk
    nnqqqnnNqnnk
    nnqqnnNqqnnk
    nnqnnNqqqnnk
    nnnnNqqqqnnk
    TTTTTTTTTTTn
    nnnnnnnnnnnk
    kkkkkkkkkkkk`);
  const dust: Tones = ['w', 'c', 't'];
  return {
    crate: [crate],
    plank: plank(),
    dust: puffs([2, dust], [3, dust], [2, dust], [1, dust]),
  };
}
