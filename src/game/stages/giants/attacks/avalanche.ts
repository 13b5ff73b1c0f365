import { sine } from '../../../../engine/exact.ts';
import { lerp, progress } from '../../../../engine/math.ts';
import { GROUND_Y } from '../../../rules/constants.ts';
import type { Range } from '../../pieces/kind.ts';
import type { Attack, Row, Table } from '../giant.ts';
import { allBut, danger, GONE_X, late, midway, spaced, tossed, wallRound } from './parts.ts';

/** The height of each half of the snow as it passes the bird. Charges go there and back by turns. */
export interface Charge {
  at: number;
  heights: [upper: number, lower: number];
}

export interface AvalancheMoves {
  charges?: Charge[];
  /** The ages between which it roars. */
  roars?: Range;
}

/** Halves that are further apart than this leave a way between them. */
export const PARTED = 150;

function charging(...charges: Charge[]): AvalancheMoves & Row {
  return {
    charges,
    dangers: () =>
      charges.flatMap(({ at, heights: [upper, lower] }) =>
        lower - upper > PARTED
          ? [upper, lower].map((y) => danger(at - 45, y - 66, y + 66, 60))
          : danger(at - 45, Math.min(upper - 70, lower - 85), Math.max(lower + 70, upper + 85), 60),
      ),
  };
}

function drill(...heights: Charge['heights'][]): AvalancheMoves & Row {
  return charging(...heights.map((each, charge) => ({ at: midway(2 * charge + 1), heights: each })));
}

/** It charges along the ground, and then comes back in two halves. */
const charge: AvalancheMoves & Attack<'charge'> = {
  id: 'charge',
  restarts: [220, 90, 90, 195, 200, 230],
  weakSpot: { x: 100, y: 350 },
  ...charging({ at: late(1) + 15, heights: [180, 320] }, { at: late(3) + 40, heights: [75, 305] }),
};

const ICE_RADIUS = 10;
const CRAWL: [from: number, to: number] = [330, 530];
const SPIKES_AT = 745;
const SPIKES_TOP = 190;

/** Its roar brings down a rain of icicles, and then ice bursts from the ground. Crawl, and then climb. */
const icicles: AvalancheMoves & Attack<'icicles'> = {
  id: 'icicles',
  restarts: [220, 280, 340, 340, 160, 120],
  weakSpot: { x: 45, y: 215 },
  roars: [10, 200],
  dangers: (opening) => [
    { ...danger(CRAWL[0], 0, GROUND_Y - opening - 8, 170), from: 50 },
    danger(SPIKES_AT - 10, SPIKES_TOP - ICE_RADIUS, GROUND_Y),
  ],
  play(put, age, opening) {
    const lowest = GROUND_Y - opening - 8 - ICE_RADIUS;
    for (const [icicle, at] of spaced(200, CRAWL[1], 14).entries()) {
      const passing = lowest * progress(at, 200, CRAWL[0]) - (at > CRAWL[0] ? 70 * (icicle % 3) : 0);
      const x = at - age;
      // It drifts down to its place, and drops once it is past the bird.
      const [ahead, behind] = [Math.max(0, x - 30), Math.max(0, -x - 24)];
      const y = passing - 0.006 * ahead * ahead + 0.03 * behind * behind;
      if (y > -160 && y < GROUND_Y + 20) put('icicle', x, y, 0, ICE_RADIUS);
    }
    for (const across of [-20, 0, 20])
      for (const y of spaced(SPIKES_TOP + 3 * Math.abs(across), GROUND_Y - 20, 30)) {
        const x = SPIKES_AT + across - age;
        const place = tossed({ x, y: GROUND_Y + 30 }, { x, y });
        if (place) put('icicle', place.x, place.y, 1, ICE_RADIUS);
      }
  },
};

const BOULDER_RADIUS = 36;
const ROLLING_Y = GROUND_Y - BOULDER_RADIUS;
const BOUNCE_TICKS = 130;
const BOULDER_GAPS = [250, 145, 255, 160];

/** It bowls boulders, which are at the top of their bounce as they pass. Fly over some and under the rest. */
const boulders: AvalancheMoves & Attack<'boulders'> = {
  id: 'boulders',
  restarts: [220, 250, 215, 190, 220, 170],
  weakSpot: { x: 100, y: 350 },
  roars: [110, 660],
  dangers: (opening) => BOULDER_GAPS.flatMap((y, gate) => allBut(late(gate + 1) - 15, y, opening, 10)),
  play(put, age, opening) {
    for (const [gate, y] of BOULDER_GAPS.entries())
      for (const top of wallRound(y, opening, BOULDER_RADIUS, 100)) {
        const along = (age - late(gate + 1)) / BOUNCE_TICKS;
        const ofBounce = along - 2 * Math.round(along / 2);
        const [x, height] = [-170 * along, lerp(Math.min(top, ROLLING_Y), ROLLING_Y, ofBounce * ofBounce)];
        if (along > -1 && x > GONE_X) put('boulder', x, height, (age >> 4) & 3, BOULDER_RADIUS);
      }
  },
};

const FLAKE_RADIUS = 12;

function laneAt(age: number): number {
  return lerp(290, 110, progress(age, 300, 740));
}

/** It blows a blizzard, whose gusts press down. Beat up the one clear lane. */
const blizzard: AvalancheMoves & Attack<'blizzard'> = {
  id: 'blizzard',
  restarts: [220, 280, 280, 212, 148, 110],
  weakSpot: { x: 115, y: 345 },
  pieces: [2, 3, 4].map((gate) => ({ kind: 'updraft', gate, x: 100, lift: -60 })),
  roars: [20, 600],
  dangers: (opening) => allBut(240, laneAt(0), opening, 30),
  play(put, age, opening) {
    // Closer columns would flicker.
    for (const [column, at] of spaced(250, 754, 84).entries())
      for (const y of wallRound(
        laneAt(at),
        opening + 8 * (column % 2),
        FLAKE_RADIUS,
        60 + 8 * (column % 2),
      )) {
        const x = at - age;
        const place = tossed({ x: 110, y: 230 }, { x, y: y + 8 * sine(x / 120) });
        if (place) put('snowflake', place.x, place.y, column & 1, FLAKE_RADIUS);
      }
  },
};

export const AVALANCHE_TABLE = [
  drill([350, 350], [310, 310]),
  drill([50, 50], [260, 260]),
  drill([90, 335], [10, 255]),
  boulders,
  icicles,
  blizzard,
  charge,
] as const satisfies Table<AvalancheMoves>;
