/** Giants as kinds of piece. */

import { GIANT_FELL, GIANT_FLED, GIANT_ROARED } from '../../rules/bird-state.ts';
import { gateDistance } from '../../rules/gates.ts';
import type { Kind } from '../pieces/kind.ts';
import { FALL_DELAY, GIANT_NAMES } from './giant.ts';
import {
  attacksOf,
  type Drill,
  type Fight,
  GIANTS,
  giantOf,
  giantSpan,
  giantTicks,
  numbersIn,
  planOf,
} from './plans.ts';
import { showOf } from './show.ts';
import { standingIn } from './standing.ts';

const FIRST_ROAR = 100;

const giant: Omit<Kind<Fight | Drill>, 'fields'> = {
  span: giantSpan,
  reach: giantTicks,
  hazards: (piece, tick, surroundings) => showOf(piece, surroundings).hazardsAt(tick),
  sea: (piece, tick) =>
    GIANTS[giantOf(piece)].value.sea?.(planOf(piece), tick - gateDistance(piece.gate)) ?? Infinity,
  touch(piece, bird, index, surroundings) {
    const { acts, defeat } = showOf(piece, surroundings).plan;
    const tick = bird.tick - gateDistance(piece.gate);
    if (tick !== defeat && tick !== defeat + FALL_DELAY)
      return tick === FIRST_ROAR || acts.some(({ start }) => start === tick) ? GIANT_ROARED : 0;
    const firstPiece = index - surroundings.pieces.indexOf(piece);
    if (piece.kind === 'fight' && standingIn(piece, surroundings, bird, firstPiece).ending === 'gotAway')
      return tick === defeat ? GIANT_FLED : 0;
    return tick === defeat ? GIANT_ROARED : GIANT_FELL;
  },
};

export const drill: Kind<Drill> = {
  ...giant,
  fields: { attacks: [1, 3], strength: [1, 3] },
  timeScale: (piece, tick) =>
    GIANTS[piece.kind].value.timeScale?.(planOf(piece), tick - gateDistance(piece.gate)) ?? 1,
};

export const fight: Kind<Fight> = {
  ...giant,
  // The ranges leave room for more giants and more attacks.
  fields: {
    giant: [1, 16],
    strength: [1, 3],
    first: [1, 15],
    second: [0, 15],
    third: [0, 15],
    fourth: [0, 15],
  },
  isKnown: (piece) =>
    piece.giant <= GIANT_NAMES.length &&
    numbersIn(piece).every((number) => number <= attacksOf(giantOf(piece)).length),
};
