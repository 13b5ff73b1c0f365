/** A fight brings its sky, its weak spots and its forms, and they change with its attacks. */

import { fightStage } from '../stages/giants/fights.ts';
import { type Fight, giantOf, giantSpan, numbersIn, SLOTS } from '../stages/giants/plans.ts';
import type { Piece } from '../stages/pieces/index.ts';
import type { Stage } from '../stages/stage.ts';

/** The fight as it would be brought, with its first gate at 0. */
export function partFor({ land }: Stage, fight: Fight, numbers: number[] = numbersIn(fight)): Stage {
  return fightStage(land, giantOf(fight), fight.strength, numbers);
}

/** The pieces that came with a fight, and any weak spot that has been moved within it. */
export function broughtBy(stage: Stage, fight: Fight): Piece[] {
  const { gates, pieces } = partFor(stage, fight);
  return stage.pieces.slice(stage.pieces.indexOf(fight) + 1).filter(({ kind, gate }) => {
    const place = gate - fight.gate;
    if (kind === 'weakspot') return place >= 0 && place < gates.length;
    return pieces.some((piece) => piece.kind === kind && piece.gate === place);
  });
}

/**
 * Adds an attack to the end of the fight at `index`, or takes it out. A fight keeps at least one. Its sky is laid
 * afresh, and the maker's own pieces stay.
 */
export function withAttackToggled(stage: Stage, index: number, number: number): Stage {
  const fight = stage.pieces[index] as Fight;
  const old = numbersIn(fight);
  const numbers = old.includes(number) ? old.filter((each) => each !== number) : [...old, number];
  if (!numbers.length || numbers.length > SLOTS.length) return stage;
  const { gates, pieces } = partFor(stage, fight, numbers);
  const [changed, ...brought] = pieces.map((piece) => ({ ...piece, gate: fight.gate + piece.gate }));
  const [end, newEnd] = [fight.gate + giantSpan(fight), fight.gate + gates.length];
  const gone = broughtBy(stage, fight);
  const kept = stage.pieces
    .filter((piece) => !gone.includes(piece))
    .map((piece) => {
      const gate = piece.gate >= end ? piece.gate + newEnd - end : Math.min(piece.gate, newEnd - 1);
      return piece === fight ? changed : { ...piece, gate };
    });
  return {
    ...stage,
    gates: [...stage.gates.slice(0, fight.gate), ...gates, ...stage.gates.slice(end)],
    pieces: [...kept, ...brought],
  };
}
