/** Migration's endless way: stretch after stretch, chosen by the course's seed, with a giant at the end of each land. */

import { lerp } from '../../engine/math.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import type { BirdState, Events } from '../rules/bird-state.ts';
import { FIRST_GATE, PIPE_SPACING } from '../rules/constants.ts';
import type { Pipe } from '../rules/outline.ts';
import type { Layout, Section, Terrain } from '../stages/layout.ts';
import type { Circle } from '../stages/pieces/kind.ts';
import type { Land } from '../stages/stage.ts';
import type { Library } from './library.ts';
import { gatesIn, type Stretch } from './stretch.ts';

/** Stretches are added to a land until it has this many gates, which makes about twenty. */
const FEWEST_GATES = 18;
/** In grades: how far chance may move a stretch from its own, and how much a land prefers its own stretches. */
const LUCK = 2.5;
const HOME_ADVANTAGE = 1;

/** One land of one round. */
export interface Leg {
  land: Land;
  /** The gates before it, and before the next. */
  from: number;
  to: number;
}

export class Flyway implements Terrain {
  #library: Library;
  #random: Random;
  #legs: Leg[] = [];
  /** By gate. */
  #sections: Section[] = [];
  /** The stretches that this round has not used. */
  #unused: Stretch[] = [];

  constructor(library: Library, seed: number) {
    this.#library = library;
    this.#random = createRandom(seed);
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
    const { layout, shift, firstPiece } = this.sectionAt(bird.tick);
    // The bird is moved rather than copied, since this runs on every tick.
    const ticks = shift * PIPE_SPACING;
    bird.tick -= ticks;
    bird.distance -= ticks;
    const events = layout.meet(bird, firstPiece);
    bird.tick += ticks;
    bird.distance += ticks;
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
    const library = this.#library;
    const { lands, rounds } = library.edition;
    const place = this.#legs.length % lands.length;
    const round = rounds[Math.min(Math.floor(this.#legs.length / lands.length), rounds.length - 1)];
    const { land } = lands[place];
    const from = this.#sections.length;
    if (!place) this.#unused = [...library.stretches];
    const grade = lerp(round.grades[0], round.grades[1], place / (lands.length - 1));
    for (const [index, stretch] of this.#choose(land, grade).entries()) {
      // Eggs lie in every second stretch.
      const hasEgg = index % 2 === 0 && index / 2 < round.eggsALand;
      this.#addSection(library.stretchLayout(stretch, round.narrowing, Number(hasEgg)), land);
    }
    this.#addSection(library.giantLayout(place, round.attacks), land);
    this.#legs.push({ land, from, to: this.#sections.length });
  }

  /** The gentlest first. A land has its own stretches and the first land's, which are plain enough for any. */
  #choose(land: Land, grade: number): Stretch[] {
    const plain = this.#library.edition.lands[0].land;
    const ranked = this.#unused
      .filter(({ stage }) => stage.land === land || stage.land === plain)
      .map((stretch) => ({
        stretch,
        misfit:
          Math.abs(stretch.grade - grade) +
          LUCK * this.#random() -
          (stretch.stage.land === land ? HOME_ADVANTAGE : 0),
      }))
      .sort((a, b) => a.misfit - b.misfit);
    // A course opens gently.
    const opener = this.#legs.length ? undefined : ranked.find(({ stretch }) => stretch.grade === 1);
    const chosen: Stretch[] = [];
    for (const { stretch } of new Set(opener ? [opener, ...ranked] : ranked))
      if (gatesIn(chosen.map(({ stage }) => stage)) < FEWEST_GATES) chosen.push(stretch);
    this.#unused = this.#unused.filter((stretch) => !chosen.includes(stretch));
    return chosen.sort((a, b) => a.grade - b.grade);
  }

  /** A layout's first gate stands for the last of the section before. */
  #addSection(layout: Layout, land: Land): void {
    const before = this.#sections.at(-1);
    const firstPiece = before ? before.firstPiece + before.layout.pieces.length : 0;
    const section = { layout, land, shift: this.#sections.length - 1, firstPiece };
    this.#sections.push(...Array(layout.gates.length - 1).fill(section));
  }
}
