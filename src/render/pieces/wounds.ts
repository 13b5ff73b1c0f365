/** What a bird's hits have done to a giant. It is only a picture: no hazard moves. */

import type { GiantName } from '../../game/stages/giants/giant.ts';
import type { Actor, ActorName } from '../../game/stages/giants/recording.ts';
import type { Standing } from '../../game/stages/giants/standing.ts';
import type { Figure } from './figures.ts';

interface Body {
  face: ActorName;
  /** The pose that it winces in, given the one that it had. */
  wince(pose: number): number;
  /** Each wound lies this far from the middle of the face, or else of the nth actor before it. */
  wounds: [x: number, y: number, nth?: number][];
}

const BODIES: Record<GiantName, Body> = {
  crane: {
    face: 'craneCab',
    wince: () => 2,
    wounds: [
      [22, 8],
      [-44, -68],
      [46, -8],
      [-52, 18],
    ],
  },
  whale: {
    face: 'whale',
    wince: () => 2,
    wounds: [
      [8, -4],
      [-48, -30],
      [56, 20],
      [58, -44],
    ],
  },
  worm: {
    face: 'bigWormHead',
    wince: () => 16,
    wounds: [
      [0, 0, 4],
      [14, -36],
      [0, 0, 8],
      [0, 0, 12],
    ],
  },
  avalanche: {
    face: 'snowFace',
    wince: () => 2,
    wounds: [
      [44, 22],
      [-42, -44],
      [-10, 104],
      [30, -44],
    ],
  },
  hawk: {
    face: 'hawk',
    wince: (pose) => pose - (pose % 3) + 2,
    wounds: [
      [-22, 4],
      [-26, -88],
      [28, 40],
      [6, -52],
    ],
  },
};

const WINCE_TICKS = 50;
/** In world pixels, as the blow lands. */
const RECOIL = 16;

/** A giant's actors with a wound for each blow that has landed. It winces and reels just after one. */
export function wounded(
  name: GiantName,
  actors: Actor[],
  { blows }: Standing,
  tick: number,
  isStill: boolean,
): Figure[] {
  const { face, wince, wounds } = BODIES[name];
  const at = actors.findIndex((actor) => actor.name === face);
  // The hit-stop holds the picture up to a tick before the blow.
  const landed = blows.filter((blow) => blow <= tick + 1);
  if (at < 0 || !landed.length) return actors;
  const smart = Math.max(0, 1 - (tick - Math.max(...landed)) / WINCE_TICKS);
  const figures: Figure[] = [...actors];
  const head = actors[at];
  if (smart)
    figures[at] = { ...head, pose: wince(head.pose), x: head.x + (isStill ? 0 : RECOIL * smart * smart) };
  const marks = wounds.slice(0, landed.length).flatMap(([x, y, nth = 0], pose): Figure[] => {
    const under = figures[at - nth];
    return under ? [{ name: 'wound', x: under.x + x, y: under.y + y, pose, radius: 0 }] : [];
  });
  figures.splice(at + 1, 0, ...marks);
  return figures;
}
