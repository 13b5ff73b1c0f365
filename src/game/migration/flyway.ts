/** Migration's endless way: an edition's legs, laid end to end as far as they are asked for. */

import { type BirdState, type Events, HIT_WEAK_SPOT, TOOK_SEED } from '../rules/bird-state.ts';
import { FIRST_GATE, PIPE_SPACING } from '../rules/constants.ts';
import type { Pipe } from '../rules/outline.ts';
import type { Section, Terrain } from '../stages/layout.ts';
import type { Circle } from '../stages/pieces/kind.ts';
import type { Land } from '../stages/stage.ts';
import type { LegPlan } from './edition.ts';
import type { Layouts } from './layouts.ts';

const MOST_FOLLOWERS = 7;
const IN_A_GOLDEN_EGG = 3;

/** One land of one round. */
export interface Leg {
  land: Land;
  /** The gates before it, and before the next. */
  from: number;
  to: number;
}

/**
 * The followers that a bird gains by what it has just taken. Each seed is an egg. A weak spot is not, but the last of a
 * fight's knocks the giant out, and that frees a bird.
 */
function followersGained({ layout: { pieces }, firstPiece }: Section, { seeds }: BirdState): number {
  const { kind } = pieces[seeds[seeds.length - 1] - firstPiece];
  if (kind !== 'weakspot') return kind === 'runaway' ? IN_A_GOLDEN_EGG : 1;
  return Number(pieces.every((piece, index) => piece.kind !== kind || seeds.includes(firstPiece + index)));
}

export class Flyway implements Terrain {
  #plans: Iterator<LegPlan, never>;
  #layouts: Layouts;
  #legs: Leg[] = [];
  /** By gate. */
  #sections: Section[] = [];

  constructor(plans: Iterator<LegPlan, never>, layouts: Layouts) {
    this.#plans = plans;
    this.#layouts = layouts;
  }

  /** Counted from 0, through every round. */
  leg(index: number): Leg {
    while (this.#legs.length <= index) this.#addLeg();
    return this.#legs[index];
  }

  /** The index of the leg that a bird is on, once it has passed so many gates. */
  legAfter(gates: number): number {
    this.#sectionOf(gates);
    return this.#legs.findLastIndex(({ from }) => from <= gates);
  }

  /** A section lasts until its last gate has been passed. */
  sectionAt(tick: number): Section {
    return this.#sectionOf(Math.max(0, Math.ceil((tick - FIRST_GATE) / PIPE_SPACING)));
  }

  gapY(gate: number, tick: number): number {
    const { layout, shift } = this.#sectionOf(gate);
    return layout.gapY(gate - shift, tick - shift * PIPE_SPACING);
  }

  pipesAt(gate: number): readonly Pipe[] {
    const { layout, shift } = this.#sectionOf(gate);
    return layout.pipesAt(gate - shift);
  }

  heightOnOutline(gate: number, below: number): number {
    const { layout, shift } = this.#sectionOf(gate);
    return layout.heightOnOutline(gate - shift, below);
  }

  meet(bird: BirdState): Events {
    const section = this.sectionAt(bird.tick);
    const { layout, shift, firstPiece } = section;
    // The bird is moved rather than copied, since this runs on every tick.
    const ticks = shift * PIPE_SPACING;
    bird.tick -= ticks;
    bird.distance -= ticks;
    const events = layout.meet(bird, firstPiece);
    bird.tick += ticks;
    bird.distance += ticks;
    if (events & (TOOK_SEED | HIT_WEAK_SPOT))
      bird.followers = Math.min(bird.followers + followersGained(section, bird), MOST_FOLLOWERS);
    return events;
  }

  hazardTouching(bird: BirdState): Circle | undefined {
    const { layout, shift } = this.sectionAt(bird.tick);
    const ticks = shift * PIPE_SPACING;
    const hazard = layout.hazardTouching({
      ...bird,
      tick: bird.tick - ticks,
      distance: bird.distance - ticks,
    });
    return hazard && { ...hazard, x: hazard.x + ticks };
  }

  #sectionOf(gate: number): Section {
    while (this.#sections.length <= gate) this.#addLeg();
    return this.#sections[gate];
  }

  #addLeg(): void {
    const { land, parts } = this.#plans.next().value;
    const from = this.#sections.length;
    for (const part of parts) {
      const layout = this.#layouts.of(part);
      const before = this.#sections.at(-1);
      const firstPiece = before ? before.firstPiece + before.layout.pieces.length : 0;
      const section = { layout, land, shift: this.#sections.length - 1, firstPiece };
      this.#sections.push(...part.gates.map(() => section));
    }
    this.#legs.push({ land, from, to: this.#sections.length });
  }
}
