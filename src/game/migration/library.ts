/** An edition's stretches and giants. Each is simulated at most once, when first needed, and shared by every course. */

import { SKY_OPENING } from '../stages/gate.ts';
import { ATTACK_GATES, DEFEAT_GATES, ENTRANCE_GATES } from '../stages/giants/giant.ts';
import { Layout } from '../stages/layout.ts';
import type { Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';
import { EDITION_1, type Edition } from './edition-1/index.ts';
import { afterJoin, JOIN, narrowed, type Stretch, withSeeds } from './stretch.ts';

export class Library {
  readonly edition: Edition;
  #stretches?: Stretch[];
  #layouts = new Map<string, Layout>();

  constructor(edition: Edition) {
    this.edition = edition;
  }

  get stretches(): readonly Stretch[] {
    this.#stretches ??= this.edition.stretches.map(({ text, ...rest }) => ({
      ...rest,
      stage: parseStage(text),
    }));
    return this.#stretches;
  }

  /** The giant of a land, by that land's place, over open sky until it has gone. It is as strong as it is long. */
  giant(place: number, attacks: number): Stage {
    const { land, giant, heights } = this.edition.lands[place];
    const restarts = [
      ...heights.slice(0, ENTRANCE_GATES + attacks * ATTACK_GATES),
      ...Array(DEFEAT_GATES + 1).fill(JOIN.y),
    ];
    return {
      land,
      gates: restarts.map((y) => ({ y, opening: SKY_OPENING, shape: 'sky' })),
      pieces: [{ kind: giant, gate: 0, attacks, strength: attacks }],
    };
  }

  stretchLayout({ id, stage }: Stretch, narrowing: number, eggs: number): Layout {
    return this.#layout(`${id} ${narrowing} ${eggs}`, () => withSeeds(narrowed(stage, narrowing), eggs));
  }

  /** The next land begins as the giant goes, one gate before any pipe can come into view. */
  giantLayout(place: number, attacks: number): Layout {
    return this.#layout(`${place} ${attacks}`, () => {
      const { land, gates, pieces } = this.giant(place, attacks);
      const next = ((place + 1) % this.edition.lands.length) + 1;
      const last = gates.length - 1;
      return {
        land,
        gates: [...gates, gates[last]],
        pieces: [...pieces, { kind: 'border', gate: last, land: next }],
      };
    });
  }

  #layout(key: string, make: () => Stage): Layout {
    const layout = this.#layouts.get(key) ?? new Layout(afterJoin(make()));
    this.#layouts.set(key, layout);
    return layout;
  }
}

/** By edition, from 1. Only ever append. */
export const LIBRARIES: readonly Library[] = [new Library(EDITION_1)];
