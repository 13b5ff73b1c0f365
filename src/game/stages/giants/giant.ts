/** What all giants share: an entrance, up to three attacks and a defeat, each a whole number of gates long. */

import { GIANT_FELL, GIANT_ROARED } from '../../rules/bird-state.ts';
import { PIPE_SPACING, TICKS_PER_SECOND } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import type { AtGate, Kind, Range, Surroundings } from '../pieces/kind.ts';
import { type Actor, Recording, type Script } from './recording.ts';

export type GiantName = 'crane' | 'whale' | 'worm' | 'avalanche' | 'hawk';

export interface Giant<Name extends GiantName = GiantName> extends AtGate<Name> {
  /** Its length. Each attack is fiercer than the one before. */
  attacks: number;
  strength: number;
}

export const TICK: number = 1 / TICKS_PER_SECOND;
/** The bird flies one pixel a tick. */
export const GATE_TICKS: number = PIPE_SPACING;
export const ENTRANCE_GATES = 2;
export const ATTACK_GATES = 4;
export const DEFEAT_GATES = 3;
/** Ticks from the start of its defeat until a giant falls, to its own last attack. */
export const FALL_DELAY = 170;
const FIRST_ROAR = 100;
/** Beyond the right edge of any likely window. */
export const OFF_STAGE = 1100;

/** The tick, counted from the giant's gate, that is halfway through one of its attacks' gates. */
export function strikeTick(beat: number): number {
  return (ENTRANCE_GATES + beat) * GATE_TICKS + (GATE_TICKS >> 1);
}

/** Counted from the giant's gate. */
export function defeatTick({ attacks }: Giant): number {
  return (ENTRANCE_GATES + attacks * ATTACK_GATES) * GATE_TICKS;
}

function span({ attacks }: Giant): number {
  return ENTRANCE_GATES + attacks * ATTACK_GATES + DEFEAT_GATES;
}

export function giantTicks(giant: Giant): Range {
  return [gateDistance(giant.gate), gateDistance(giant.gate + span(giant))];
}

export interface GiantKind<Name extends GiantName> extends Kind<Giant<Name>> {
  /** At a whole tick of the stage. Each x is measured from the bird. */
  actors(giant: Giant, tick: number, surroundings: Surroundings): Actor[];
}

export function giantKind<Name extends GiantName>(scriptOf: (giant: Giant) => Script): GiantKind<Name> {
  const actors: GiantKind<Name>['actors'] = (giant, tick, surroundings) => {
    const [from, to] = giantTicks(giant);
    if (tick < from || tick > to) return [];
    return surroundings.kept(giant, () => new Recording(scriptOf(giant))).actorsAt(tick - from);
  };
  return {
    fields: { attacks: [1, 3], strength: [1, 3] },
    span,
    reach: giantTicks,
    actors,
    hazards: (giant, tick, surroundings) =>
      actors(giant, tick, surroundings).flatMap(({ x, y, radius }) =>
        radius ? { x: tick + x, y, radius } : [],
      ),
    touch(giant, bird) {
      const tick = bird.tick - gateDistance(giant.gate);
      if (tick === defeatTick(giant) + FALL_DELAY) return GIANT_FELL;
      const beginsAct =
        tick > FIRST_ROAR && (tick - ENTRANCE_GATES * GATE_TICKS) % (ATTACK_GATES * GATE_TICKS) === 0;
      return tick === FIRST_ROAR || beginsAct ? GIANT_ROARED : 0;
    },
  };
}
