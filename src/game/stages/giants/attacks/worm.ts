import { cosine, sine } from '../../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../../engine/math.ts';
import { GROUND_Y } from '../../../rules/constants.ts';
import type { Attack, Row, Table } from '../giant.ts';
import { danger, late, midway, spaced, stepped, steppedDangers, tossed } from './parts.ts';

/** The top of the arc as the head passes, and how far it sinks while the body does. Leaps go there and back by turns. */
export interface Leap {
  at: number;
  top: number;
  sinks: number;
}

/** Where each ring should be. The head is ring 0. */
export type Shape = (ring: number) => Point;

export interface WormMoves {
  leaps?: Leap[];
  shape?(age: number, opening: number): Shape;
}

export const RINGS = 26;
/** Each ring follows this many ticks behind the one before. */
export const LAG = 6;
export const BURROW_Y: number = GROUND_Y + 70;
const POISED: Point = { x: 104, y: 130 };
const HEAD_ROOM = 36;
const TAIL_ROOM = 18;

/** It stands out of the sand like a snake, and sways. */
export function reared(tick: number, head: Point = POISED): Shape {
  const top = head.y + 6 * sine(tick / 170);
  return (ring) => {
    const along = ring / (RINGS - 1);
    const neck = progress(along, 0, 0.3);
    return {
      x: lerp(head.x, 150, Math.sqrt(neck)) + 26 * neck * sine(1.5 * along - tick / 240),
      y: lerp(top, BURROW_Y - 30, along * (0.35 + 0.65 * Math.sqrt(along))),
    };
  };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

function leaping(...leaps: Leap[]): WormMoves & Row {
  return {
    leaps,
    dangers: () =>
      leaps.map(({ at, top, sinks }) => {
        const high = Math.min(top - HEAD_ROOM, top + sinks - TAIL_ROOM);
        return danger(at - 25, high, Math.max(top + HEAD_ROOM, top + sinks + TAIL_ROOM), 110);
      }),
  };
}

function drill(...arcs: [top: number, sinks: number][]): WormMoves & Row {
  return leaping(...arcs.map(([top, sinks], leap) => ({ at: midway(2 * leap) + 20, top, sinks })));
}

/** It leaps under the bird and rises, then over it and sinks. */
const arches: WormMoves & Attack<'arches'> = {
  id: 'arches',
  restarts: [220, 100, 90, 280, 335, 335],
  weakSpot: { x: 100, y: 350 },
  ...leaping({ at: late(1), top: 350, sinks: -240 }, { at: late(3) + 10, top: 10, sinks: 285 }),
};

/** Each bite rakes from one height to another. */
function bites(opening: number): [from: number, to: number][] {
  return [
    [20, 358 - opening],
    [380, 46 + opening],
    [20, 360 - opening],
    [380, 44 + opening],
  ];
}

/** It lunges, high and low by turns. Dart to the other side. */
const bite: WormMoves & Attack<'bite'> = {
  id: 'bite',
  restarts: [220, 320, 110, 320, 100, 130],
  weakSpot: { x: 100, y: 350 },
  dangers: (opening) =>
    bites(opening).map(([from, to], gate) =>
      danger(late(gate + 1) - 20, Math.min(from, to) - HEAD_ROOM, Math.max(from, to) + HEAD_ROOM, 14),
    ),
  shape(age, opening) {
    const lunges = bites(opening).map(([from, to], gate) => ({ from, to, at: late(gate + 1) }));
    const across = lunges.flatMap(
      ({ at }): Keyframes => [
        [at - 50, 130],
        [at - 20, -4],
        [at + 12, -4],
        [at + 45, 120],
      ],
    );
    const heights = lunges.flatMap(
      ({ at, from, to }): Keyframes => [
        [at - 60, from],
        [at - 22, from],
        [at + 10, to],
        [at + 36, to],
      ],
    );
    const head = { x: valueAt(across, age), y: valueAt(heights, age) };
    return reared(age, between(POISED, head, progress(age, 60, 170) * progress(age, 860, 790)));
  },
};

const COIL_HEIGHTS = [210, 285, 210, 135];
const COIL_TICKS = RINGS * LAG;

/** It winds itself round the bird, tightens, and carries it up and down. Stay in the ring. */
const coil: WormMoves & Attack<'coil'> = {
  id: 'coil',
  restarts: [220, 210, ...COIL_HEIGHTS],
  weakSpot: { x: 120, y: 345 },
  dangers: (opening) => steppedDangers(COIL_HEIGHTS, opening + 14),
  shape(age, opening) {
    const [rest, middle] = [reared(age), valueAt(stepped(COIL_HEIGHTS), age)];
    const height = lerp(185, opening / 2 + 39, progress(age, 170, 310));
    return (ring) => {
      // Each ring joins the coil, and leaves it, on the side that is away from the bird.
      const time = age - ring * LAG - 60;
      const turns = time / COIL_TICKS;
      const share = progress(time, -25, 15) * progress(time, 4 * COIL_TICKS + 25, 4 * COIL_TICKS - 15);
      return between(rest(ring), { x: 100 * cosine(turns), y: middle - height * sine(turns) }, share);
    };
  },
};

const CAVE_Y = 220;
const CACTUS_RADIUS = 12;
/** Each grows from the floor (1) or the roof (−1). */
const CACTI = [1, -1, 1, -1].map((side, gate) => ({ at: late(gate + 1), side }));

function spitter(age: number): Point {
  const heights: Keyframes = CACTI.map(({ at, side }) => [at - 190, CAVE_Y + 50 * side]);
  return between(
    POISED,
    { x: 120, y: valueAt(heights, age) },
    progress(age, 0, 60) * progress(age, 940, 880),
  );
}

/** In its burrow it spits cacti, which take root in the floor and the roof. A bat swaps between them. */
const cacti: WormMoves & Attack<'cacti'> = {
  id: 'cacti',
  restarts: Array(6).fill(CAVE_Y),
  weakSpot: { x: 45, y: 125 },
  pieces: [{ kind: 'bat', gate: 0, gates: 6 }],
  dangers: () =>
    CACTI.map(({ at, side }) =>
      side > 0 ? danger(at - 15, CAVE_Y - 10, CAVE_Y + 120) : danger(at - 15, CAVE_Y - 120, CAVE_Y + 10),
    ),
  shape: (age) => reared(age, spitter(age)),
  play(put, age, opening) {
    for (const { at, side } of CACTI)
      for (const across of opening > 120 ? [0] : [(opening - 140) / 2, 0])
        for (const y of spaced(CAVE_Y + 112 * side, CAVE_Y + 2 * side, -22 * side)) {
          const place = tossed(spitter(age), { x: at + across - age, y });
          if (place) put('cactus', place.x, place.y, 0, CACTUS_RADIUS);
        }
  },
};

export const WORM_TABLE = [
  drill([270, 0], [170, 0]),
  drill([290, -70], [20, 170]),
  drill([320, -170], [-10, 250]),
  arches,
  bite,
  cacti,
  coil,
] as const satisfies Table<WormMoves>;
