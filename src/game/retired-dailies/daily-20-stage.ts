/** The earlier Daily's stage, made from its date alone. Links name only the date, so nothing here may change. */

import { createRandom, hashText, pick, type Random } from '../../engine/random.ts';
import { DAILY_GATES, daily20Twist, type Twist20Id } from '../stages/daily-twists.ts';
import type { Gate } from '../stages/gate.ts';
import { type Ball, leadToTop } from '../stages/pieces/ball.ts';
import type { Piece } from '../stages/pieces/index.ts';
import type { Land, Stage } from '../stages/stage.ts';

const FIRST_GAP = 230;
const HIGHEST_GAP = 150;
const LOWEST_GAP = 280;
/** From here on, every second gate has the twist, which leaves a plain one to recover in. */
const FIRST_TWISTED_GATE = 3;

/** A twisted gate, the height of its gap, and that of the gap before. */
interface Place {
  gate: number;
  y: number;
  before: number;
}

interface Twist {
  land: Land;
  /** Openings narrow by two pixels every two gates. */
  firstOpening: number;
  largestStep: number;
  piece(place: Place, random: Random): Piece;
}

function wholeBetween(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

/** At the top of its bounce as the bird passes: over the way between two gaps where there is room, or else under it. */
function beachBall({ gate, y, before }: Place, random: Random): Ball {
  const clearance = wholeBetween(random, 55, 70);
  const higher = Math.min(y, before);
  const top = higher > 210 ? higher - clearance : Math.max(y, before) + clearance;
  return { kind: 'ball', gate, x: -78, y: top, drift: 0, lead: leadToTop(top) };
}

const TWISTS: Record<Twist20Id, Twist> = {
  'sliding-doors': {
    land: 'town',
    firstOpening: 114,
    largestStep: 80,
    piece: ({ gate }, random) => ({
      kind: 'slide',
      gate,
      travel: wholeBetween(random, 20, 36),
      period: 420,
      phase: wholeBetween(random, 0, 99),
    }),
  },
  'beach-day': {
    land: 'coast',
    firstOpening: 116,
    largestStep: 60,
    piece: beachBall,
  },
  thermals: {
    land: 'desert',
    firstOpening: 118,
    largestStep: 70,
    piece: ({ gate }, random) => ({ kind: 'updraft', gate, x: -85, lift: pick(random, [-40, 30, 45]) }),
  },
  'bounce-house': {
    land: 'peaks',
    firstOpening: 116,
    largestStep: 70,
    piece: ({ gate }, random) => ({
      kind: 'spring',
      gate,
      pull: pick(random, [-50, -35, 35, 50]),
      lead: wholeBetween(random, 185, 205),
    }),
  },
  fireflies: {
    land: 'aurora',
    firstOpening: 114,
    largestStep: 60,
    piece: ({ gate }, random) => ({
      kind: 'sparks',
      gate,
      count: 2,
      radius: 60,
      period: 600,
      phase: wholeBetween(random, 22, 28),
    }),
  },
  'dust-devils': {
    land: 'desert',
    firstOpening: 114,
    largestStep: 70,
    piece: ({ gate, y }, random) => ({
      kind: 'whirlwind',
      gate,
      x: -78,
      y: y + pick(random, [-40, 40]),
      pull: wholeBetween(random, 40, 70),
    }),
  },
  'slow-sunday': {
    land: 'aurora',
    firstOpening: 108,
    largestStep: 100,
    piece: ({ gate }, random) =>
      pick<Piece>(random, [
        { kind: 'hourglass', gate, gates: 2, speed: 70 },
        { kind: 'lantern', gate, gates: 2, radius: 150 },
      ]),
  },
};

export function daily20Stage(date: string): Stage {
  const { land, firstOpening, largestStep, piece } = TWISTS[daily20Twist(date)];
  const random = createRandom(hashText(date));
  const gates: Gate[] = [];
  const pieces: Piece[] = [];
  for (let gate = 0, y = FIRST_GAP; gate < DAILY_GATES; gate++) {
    const before = y;
    y = wholeBetween(random, Math.max(HIGHEST_GAP, y - largestStep), Math.min(LOWEST_GAP, y + largestStep));
    gates.push({ y, opening: firstOpening - 2 * Math.floor(gate / 2) });
    if (gate >= FIRST_TWISTED_GATE && gate % 2) pieces.push(piece({ gate, y, before }, random));
  }
  return { land, gates, pieces };
}
