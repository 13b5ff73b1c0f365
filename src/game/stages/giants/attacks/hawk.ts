import { cosine, sine } from '../../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../../engine/keyframes.ts';
import { clamp, lerp, type Point, progress } from '../../../../engine/math.ts';
import { GROUND_Y } from '../../../rules/constants.ts';
import { type Attack, GATE_TICKS, type Table } from '../giant.ts';
import { allBut, danger, GONE_X, late, midway, spaced, wallRound } from './parts.ts';

export interface HawkMoves {
  /** The heights at which the rockets of a volley burst. */
  volleys?: { at: number; heights: number[] }[];
  /** Whether it slows time. */
  slows?: boolean;
  /** Whether it is overwound, and glows. */
  rages?: boolean;
  /** Where it is, if not on its perch. */
  flies?(age: number, opening: number): Point;
  /** Whether its beak is open. */
  screams?(age: number): boolean;
}

export const PERCH: Point = { x: 124, y: 220 };
/** From its middle. */
const BEAK: Point = { x: -66, y: -40 };

function drill(...gates: number[][]): HawkMoves {
  return { volleys: gates.flatMap((heights, gate) => (heights.length ? { at: midway(gate), heights } : [])) };
}

const QUILL_RADIUS = 8;
const QUILL_GAPS = [170, 270, 150, 255];

/** It fans out its steel feathers, holds them, and lets fly. Be at the one gap. */
const quills: HawkMoves & Attack<'quills'> = {
  id: 'quills',
  restarts: [220, 180, 220, 220, 200, 255],
  weakSpot: { x: 100, y: 352 },
  screams: (age) => age > GATE_TICKS && age < late(4) && age % GATE_TICKS > 70,
  dangers: (opening) => QUILL_GAPS.flatMap((y, gate) => allBut(late(gate + 1) - 6, y, opening - 16)),
  play(put, age, opening) {
    for (const [gate, gap] of QUILL_GAPS.entries())
      for (const [quill, y] of wallRound(gap, opening - 16, QUILL_RADIUS, 30).entries()) {
        const due = late(gate + 1) - age;
        const fanned = progress(due, 125, 90);
        const x = Math.min(lerp(PERCH.x + 30, 84, fanned), 4 * due) + 22 * (quill % 2);
        if (fanned && x > GONE_X) put('quill', x, lerp(PERCH.y - 70, y, fanned), 0, QUILL_RADIUS);
      }
  },
};

const FLAME_RADIUS = 10;
/** From its beak to the bird. */
const FLAME_TICKS = 36;
const BREATHS: [from: number, to: number][] = [
  [190, 430],
  [570, 750],
];

/** The height at which the fire reaches the bird. */
function fireAt(age: number, opening: number): number {
  const [low, high] = [GROUND_Y - opening - 4, opening];
  const heights: Keyframes = [
    [190, 8],
    [400, low],
    [430, low],
    [570, 385],
    [740, high],
  ];
  return valueAt(heights, age);
}

function breather(age: number, opening: number): Point {
  const share = progress(age, 20, 130) * progress(age, 870, 770);
  const y = clamp(fireAt(age + FLAME_TICKS, opening) - BEAK.y, 90, 300);
  return { x: lerp(PERCH.x, 160, share), y: lerp(PERCH.y, y, share) };
}

/** A jet of fire herds the bird down to the ground, and then up to the top. */
const fire: HawkMoves & Attack<'fire'> = {
  id: 'fire',
  restarts: [220, 300, 340, 220, 110, 110],
  weakSpot: { x: 110, y: 330 },
  flies: breather,
  screams: (age) => BREATHS.some(([from, to]) => age > from - 70 && age < to - FLAME_TICKS),
  dangers: (opening) => [
    danger(BREATHS[0][0] - 10, 0, fireAt(400, opening) + FLAME_RADIUS, 220),
    danger(BREATHS[1][0] + 10, fireAt(740, opening) - FLAME_RADIUS, GROUND_Y, 160),
  ],
  play(put, age, opening) {
    for (const at of BREATHS.flatMap(([from, to]) => spaced(from, to, 5))) {
      const share = 1 + (age - at) / FLAME_TICKS;
      if (share < 0 || share > 2.2) continue;
      const hawk = breather(at - FLAME_TICKS, opening);
      // It levels out before it reaches the bird.
      const y = lerp(hawk.y + BEAK.y, fireAt(at, opening), progress(share, 0, 0.7));
      put('flame', lerp(hawk.x + BEAK.x, 0, share), y, (at + (age >> 3)) & 1, FLAME_RADIUS);
    }
  },
};

const COG_RADIUS = 12;
const HOURS = 18;
/** Each rolls along the ground (1) or the sky (−1). */
const CLOCKS = [1, -1, 1].map((side, clock) => ({ at: 320 + 255 * clock, side }));

function clockRadius(opening: number): number {
  return 129 - opening / 4;
}

/** It unwinds three clocks, each half as high as the sky. Swoop over and under them. */
const clocks: HawkMoves & Attack<'clocks'> = {
  id: 'clocks',
  restarts: [220, 130, 110, 290, 300, 110, 170],
  weakSpot: { x: 70, y: 335 },
  screams: (age) => CLOCKS.some(({ at }) => at - age > 220 && at - age < 320),
  dangers: (opening) =>
    CLOCKS.map(({ at, side }) => {
      const reach = 2 * clockRadius(opening) + COG_RADIUS;
      return side > 0 ? danger(at - 105, GROUND_Y - reach, GROUND_Y, 60) : danger(at - 105, 0, reach, 60);
    }),
  play(put, age, opening) {
    for (const { at, side } of CLOCKS) {
      const grown = progress(at - age, 300, 235);
      if (!grown || at - age < GONE_X) continue;
      const radius = grown * clockRadius(opening);
      const x = lerp(PERCH.x, at - age, grown);
      const y = lerp(PERCH.y, 200 + side * (200 - radius), grown);
      const spoke = (turns: number, reach: number): [number, number] => [
        x + reach * cosine(turns),
        y + reach * sine(turns),
      ];
      for (const [period, length] of [
        [130, 0.75],
        [700, 0.5],
      ])
        for (const reach of spaced(0, length * radius - 8, 8)) put('rivet', ...spoke(age / period, reach));
      for (let hour = 0; hour < HOURS; hour++)
        put('clockCog', ...spoke(hour / HOURS - (side * age) / 600, radius), hour & 3, COG_RADIUS);
    }
  },
};

const LANES = [160, 255, 150, 260, 160];
const LANE = 96;

/** Overwound and red-hot, it fires everything that it has. A rocket races through the wheels of fire. */
const overwound: HawkMoves & Attack<'overwound'> = {
  id: 'overwound',
  restarts: [220, 180, 190, 220, 190, 225, 180],
  weakSpot: { x: 110, y: 270 },
  pieces: [{ kind: 'rocket', gate: 0, gates: 7 }],
  rages: true,
  volleys: LANES.map((y, gate) => ({ at: late(gate + 1), heights: wallRound(y, LANE, 36, 96) })),
  dangers: () => LANES.flatMap((y, gate) => allBut(late(gate + 1) - 30, y, LANE, 10)),
};

export const HAWK_TABLE = [
  drill([260], [], [150]),
  drill([40, 280], [110, 340], [40, 265]),
  { ...drill([40, 265, 345], [80, 305], [40, 120, 340], [60, 285]), slows: true },
  quills,
  fire,
  clocks,
  overwound,
] as const satisfies Table<HawkMoves>;
