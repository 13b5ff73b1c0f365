import { inOutQuad } from '../../../engine/easing.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { gateDistance } from '../../rules/gates.ts';
import { type Kind, type Surroundings, worldX } from './kind.ts';
import { type Seed, seed } from './seed.ts';

/** A golden egg that flees from gap to gap, and can be caught only at `x` and `y`, where it runs out of breath. */
export type Runaway = Seed<'runaway'>;

/** It sets off this many gates before its own. */
const CHASE_GATES = 5;
/** It lets the bird come this close, and is then at its next perch in so many ticks. */
const STARTLED_AT = 48;
const DASH_TICKS = 56;
const DASH_RISE = 26;

/** Where it is, and what share of its next dash it has made. That is 0 while it waits. */
export function runawayAt(
  piece: Runaway,
  tick: number,
  surroundings: Surroundings,
): Point & { dash: number } {
  const perch = (gate: number): Point =>
    gate < piece.gate
      ? { x: gateDistance(gate), y: surroundings.gapY(gate, tick) }
      : { x: worldX(piece), y: piece.y };
  for (let gate = Math.max(0, piece.gate - CHASE_GATES); gate < piece.gate; gate++) {
    const [from, to] = [perch(gate), perch(gate + 1)];
    const dash = progress(tick, from.x - STARTLED_AT, from.x - STARTLED_AT + DASH_TICKS);
    const share = inOutQuad(dash);
    const rise = 4 * DASH_RISE * share * (1 - share);
    if (dash < 1) return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - rise, dash };
  }
  return { ...perch(piece.gate), dash: 0 };
}

export const runaway: Kind<Runaway> = seed;
