import { valueAt } from '../../../../engine/keyframes.ts';
import { lerp, progress } from '../../../../engine/math.ts';
import { GROUND_Y } from '../../../rules/constants.ts';
import { type Attack, GATE_TICKS, type Table } from '../giant.ts';
import { danger, GONE_X, late, midway, spaced, stepped, steppedDangers, tossed } from './parts.ts';

export interface Swing {
  at: number;
  /** The height at which the ball reaches the bird. */
  y: number;
  /** Of pipe, which come bouncing with it. */
  chunks: number;
  /** Ticks there and back. */
  period: number;
}

export interface CraneMoves {
  swings?: Swing[];
}

export const TOWER_X = 176;
const JIB = { x: 140, y: 12 };

function drill(chunks: number, ...heights: number[]): CraneMoves {
  return {
    swings: heights.map((y, swing) => ({ at: midway(2 * swing), y, chunks, period: 2 * GATE_TICKS })),
  };
}

const WILD_SWINGS = [250, 150, 345, 50].map((y, swing) => ({
  at: late(swing + 1),
  y,
  chunks: 0,
  period: GATE_TICKS,
}));

/** The ball swings twice as fast as in the drill. Get out of its way. */
const wreck: CraneMoves & Attack<'wreck'> = {
  id: 'wreck',
  restarts: [220, 140, 270, 220, 190, 250],
  weakSpot: { x: 100, y: 335 },
  swings: WILD_SWINGS,
  dangers: () => WILD_SWINGS.map(({ at, y }) => danger(at - 8, y - 55, y + 55)),
};

const BLOCK = 40;
const STEPS = [230, 290, 365, 425, 520, 580];
const LOAD_AT = 765;

/** It stacks a staircase of bricks, and hangs a load behind it. Climb, and then drop. */
const stairs: Attack<'stairs'> = {
  id: 'stairs',
  restarts: [220, 190, 120, 90, 240, 330],
  weakSpot: { x: 55, y: 240 },
  dangers: (opening) => [
    danger(STEPS[1], GROUND_Y - 4 * BLOCK, GROUND_Y),
    danger(STEPS[3] + 20, GROUND_Y - 6 * BLOCK, GROUND_Y),
    danger(STEPS[5], GROUND_Y - 7 * BLOCK, GROUND_Y),
    danger(LOAD_AT - 10, 0, GROUND_Y - opening - 20),
  ],
  play(put, age, opening) {
    for (const [step, at] of STEPS.entries())
      for (let level = 0; level < step + 2 && at - age > GONE_X; level++) {
        const fallen = progress(at - age, 235 - 9 * level, 195 - 9 * level);
        const y = lerp(-160, GROUND_Y - BLOCK * (level + 0.5), fallen * fallen);
        if (fallen) put('bricks', at - age, y, 0, BLOCK / 2);
      }
    const x = LOAD_AT - age;
    if (x > 230 || x < GONE_X) return;
    const lowest = valueAt(
      [
        [150, GROUND_Y - opening - 20 - BLOCK / 2],
        [230, -160],
      ],
      x,
    );
    // Its chain goes on up, for the tallest windows.
    for (const y of spaced(-160, -480, -10)) put('chainLink', x, y);
    for (const y of spaced(lowest, -160, -BLOCK)) put('bricks', x, y, 0, BLOCK / 2);
  },
};

const FLOORS = [230, 160, 225, 290];
const BEAM_RADIUS = 8;

/** A way that moves needs more room than one that is still. */
function liftGap(opening: number): number {
  return 104 + opening * 0.3;
}

/** Two beams slide out, close on the bird, and ride the tower from floor to floor. Stay between them. */
const lift: Attack<'lift'> = {
  id: 'lift',
  restarts: [220, 220, ...FLOORS],
  weakSpot: { x: 110, y: 350 },
  dangers: (opening) => steppedDangers(FLOORS, liftGap(opening)),
  play(put, age, opening) {
    const tip = lerp(TOWER_X, -64, progress(age, 50, 150) * progress(age, 870, 790));
    const [middle, closed] = [valueAt(stepped(FLOORS), age), progress(age, 160, 310)];
    for (const side of tip < TOWER_X ? [-1, 1] : []) {
      const y = lerp(200 + 194 * side, middle + side * (liftGap(opening) / 2 + BEAM_RADIUS), closed);
      for (const x of spaced(tip, TOWER_X - 16, 16)) put('beam', x, y, 0, BEAM_RADIUS);
      put('girder', TOWER_X, y);
    }
  },
};

/** Each stands on the ground (1) or hangs from the sky (−1). */
const TRUSSES = [
  { at: 290, side: 1 },
  { at: 510, side: -1 },
  { at: 730, side: 1 },
];

function apexOf(side: number, opening: number): number {
  return 200 - side * (100 - opening / 2);
}

/** It throws up steel roofs, from below and above. A rocket zigzags between them. */
const trusses: Attack<'trusses'> = {
  id: 'trusses',
  restarts: [220, 130, 120, 290, 150, 140],
  weakSpot: { x: 50, y: 215 },
  pieces: [
    { kind: 'rocket', gate: 0, gates: 6 },
    { kind: 'crates', gate: 2, x: -24, y: 80, rows: 4, columns: 2 },
    { kind: 'crates', gate: 3, x: 39, y: 325, rows: 4, columns: 2 },
    { kind: 'crates', gate: 5, x: -55, y: 80, rows: 4, columns: 2 },
  ],
  dangers: (opening) =>
    TRUSSES.map(({ at, side }) => {
      const apex = apexOf(side, opening);
      return side > 0 ? danger(at - 30, apex - 8, GROUND_Y) : danger(at - 30, 0, apex + 8);
    }),
  play(put, age, opening) {
    for (const { at, side } of TRUSSES)
      for (const [row, y] of spaced(apexOf(side, opening), 200 + 196 * side, 15 * side).entries())
        for (const across of row ? [-7 * row, 7 * row] : [0]) {
          const place = tossed(JIB, { x: at - age + across, y });
          if (place) put('beam', place.x, place.y, 0, BEAM_RADIUS);
        }
  },
};

export const CRANE_TABLE = [
  drill(0, 270, 190),
  drill(2, 110, 235),
  drill(4, 45, 165),
  wreck,
  stairs,
  lift,
  trusses,
] as const satisfies Table<CraneMoves>;
