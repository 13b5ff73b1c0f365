import { sine } from '../../../../engine/exact.ts';
import type { Keyframes } from '../../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../../engine/math.ts';
import { GROUND_Y } from '../../../rules/constants.ts';
import { BALL_RADIUS } from '../../pieces/ball.ts';
import type { Range } from '../../pieces/kind.ts';
import type { Attack, Table } from '../giant.ts';
import { allBut, danger, GONE_X, late, midway, spaced, tossed } from './parts.ts';

export interface WhaleMoves {
  /** The heights at which the balls of a spout are aimed to reach the bird. */
  spouts?: { at: number; heights: number[] }[];
  /** Its level. It begins and ends at `CALM_SEA`. */
  sea?: Keyframes;
  /** How far the whale is from where it floats. */
  swims?(age: number, opening: number): Point;
  /** The ages between which its mouth is open. */
  gapes?: Range;
  /** The ages between which its own body can hit. */
  rams?: Range;
}

/** The sea's level in a fight. */
export const CALM_SEA = 366;
/** The middle of the whale as it floats there. */
export const AFLOAT: Point = { x: 114, y: CALM_SEA - 82 };

function drill(...gates: number[][]): WhaleMoves {
  return { spouts: gates.map((heights, gate) => ({ at: midway(gate), heights })) };
}

/** Each string of balls has one hole, at `y`. */
const SERVES = [
  { at: late(1), y: 205, heights: [20, 60, 100, 140, 270, 310] },
  { at: late(2) + 85, y: 125, heights: [20, 60, 190, 230, 270, 310] },
  { at: late(4), y: 240, heights: [10, 50, 90, 130, 170, 310] },
];

/** It serves strings of beach balls. Find the hole in each. */
const serve: WhaleMoves & Attack<'serve'> = {
  id: 'serve',
  restarts: [220, 210, 170, 125, 225, 240],
  weakSpot: { x: 90, y: 315 },
  spouts: SERVES,
  dangers: () => SERVES.flatMap(({ at, y }) => allBut(at - 40, y, 108, 70)),
};

const CREST = 190;
const LEAP_AT = 742;
const LEAP_TICKS = 105;

/** It sinks, leaps over the bird, and swims back under it. */
function leap(age: number, opening: number): Point {
  const along = (age - LEAP_AT) / LEAP_TICKS;
  const sunk = 230;
  if (along < -1) return { x: 130 * progress(age, 500, 620), y: sunk * progress(age, 500, 620) };
  if (along > 1) return { x: 0, y: sunk * progress(age, 900, 848) };
  const top = CALM_SEA - opening - 90 - AFLOAT.y;
  return { x: -AFLOAT.x - 244 * along, y: lerp(top, sunk, along * along * along * along) };
}

/** It raises a great wave, and then leaps clean over the bird. Ride high, and then duck. */
const breach: WhaleMoves & Attack<'breach'> = {
  id: 'breach',
  restarts: [220, 140, 100, 150, 300, 300],
  weakSpot: { x: 100, y: 320 },
  sea: [
    [130, CALM_SEA],
    [340, CREST],
    [400, CREST],
    [540, CALM_SEA],
  ],
  swims: leap,
  gapes: [20, 200],
  rams: [LEAP_AT - LEAP_TICKS, LEAP_AT + LEAP_TICKS],
  dangers: (opening) => [
    { ...danger(300, CREST, GROUND_Y), from: 10 },
    danger(LEAP_AT - 50, 0, CALM_SEA - opening, 40),
  ],
  play(put, age, opening) {
    if (Math.abs(age - LEAP_AT) > LEAP_TICKS) return;
    const { x, y } = leap(age, opening);
    const middle = { x: AFLOAT.x + x, y: AFLOAT.y + y };
    // It balances these on its spout, so there is no way over it.
    for (let ball = 0; ball < 5; ball++)
      put('beachBall', middle.x - 20, middle.y - 44 - 28 * ball, (ball + (age >> 4)) % 4, BALL_RADIUS);
  },
};

const MOUTH: Point = { x: 84, y: AFLOAT.y + 46 };
const FISH_RADIUS = 10;
const SHOAL_TICKS = 50;

function shoals(opening: number): { at: number; top: number; bottom: number }[] {
  return [
    { at: late(1) - 20, top: 24 + opening, bottom: CALM_SEA },
    { at: late(2) + 65, top: 0, bottom: CALM_SEA - opening - 4 },
    { at: late(4) - 20, top: 0, bottom: 170 - opening / 2 },
    { at: late(4) - 20, top: 170 + opening / 2, bottom: CALM_SEA },
  ];
}

/** It breathes in, and shoals of pufferfish fly into its mouth from behind the bird. */
const gulp: WhaleMoves & Attack<'gulp'> = {
  id: 'gulp',
  restarts: [220, 90, 200, 305, 190, 170],
  weakSpot: { x: 105, y: 318 },
  swims: (age) => ({ x: 24 * progress(age, 0, 60) * progress(age, 900, 840), y: 0 }),
  gapes: [50, 830],
  dangers: (opening) =>
    shoals(opening).map(({ at, top, bottom }) => danger(at - 10, top, bottom, SHOAL_TICKS)),
  play(put, age, opening) {
    for (const { at, top, bottom } of shoals(opening)) {
      const rows = Math.ceil((bottom - top) / 44);
      for (let row = 0; row <= rows; row++)
        for (const behind of row % 2 ? [12, 37] : [0, 25, SHOAL_TICKS]) {
          const x = 2 * (age - at - behind);
          const sucked = progress(x, 24, 130);
          const y = lerp(lerp(top + FISH_RADIUS, bottom - FISH_RADIUS, row / rows), MOUTH.y, sucked * sucked);
          if (x > GONE_X && sucked < 1)
            put('pufferfish', sucked ? lerp(24, MOUTH.x, sucked) : x, y, (row + (age >> 4)) % 2, FISH_RADIUS);
        }
    }
  },
};

const NOTE_RADIUS = 12;
const SINGER: Point = { x: 26, y: -70 };

function tuneAt(age: number): number {
  return 220 + 62 * sine((age - 225) / 628);
}

/** Under the sea it sings, and a diver follows the tune between two lines of notes. */
const song: WhaleMoves & Attack<'song'> = {
  id: 'song',
  restarts: [220, 235, 280, 242, 168, 200],
  weakSpot: { x: 40, y: 260 },
  pieces: [{ kind: 'diver', gate: 0, gates: 6 }],
  sea: [
    [-50, CALM_SEA],
    [0, GROUND_Y],
    [950, GROUND_Y],
    [1060, CALM_SEA],
  ],
  swims(age) {
    const share = progress(age, 0, 90) * progress(age, 940, 850);
    return { x: SINGER.x * share, y: (SINGER.y + 20 * sine(age / 260)) * share };
  },
  gapes: [0, 640],
  dangers: (opening) => allBut(200, tuneAt(270), opening + 12, 40),
  play(put, age, opening) {
    for (const [note, at] of spaced(170, 770, 30).entries())
      for (const side of [-1, 1]) {
        const flare = 110 * progress(at, 290, 170);
        const y = tuneAt(Math.max(at, 270)) + side * (opening / 2 + 18 + flare);
        const place = tossed({ x: MOUTH.x, y: MOUTH.y - 36 }, { x: at - age, y });
        if (place) put('note', place.x, place.y, note % 2, NOTE_RADIUS);
      }
  },
};

export const WHALE_TABLE = [
  drill([215, 250, 285], [], [100, 135, 170, 205]),
  drill([-20, 20, 60, 100, 140], [], [160, 195, 230, 265]),
  drill([-20, 20, 60, 100, 140], [20, 60, 270], [-20, 190, 225, 260], [-20, 20, 60, 100]),
  serve,
  gulp,
  song,
  breach,
] as const satisfies Table<WhaleMoves>;
