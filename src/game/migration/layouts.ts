/** Shares simulated stretches among courses, and bounds the memory that they take. */

import { Layout } from '../stages/layout.ts';
import type { Stage } from '../stages/stage.ts';
import { afterJoin } from './stretch.ts';

export class Layouts {
  #most: number;
  /** Each with the text of its part. The one that has been unused for longest is first. */
  #prepared = new Map<Layout, string>();

  /** Only so many keep their tables. Any other works them out again when a ghost or a replay comes to it. */
  constructor(most: number) {
    this.#most = most;
  }

  /** A layout's first gate stands for the last of the part before. */
  of(part: Stage): Layout {
    const text = JSON.stringify(part);
    for (const [layout, its] of this.#prepared) if (its === text) return layout;
    const layout: Layout = new Layout(afterJoin(part), () => this.#use(layout, text));
    return layout;
  }

  #use(layout: Layout, text: string): void {
    const prepared = this.#prepared;
    prepared.delete(layout);
    prepared.set(layout, text);
    if (prepared.size <= this.#most) return;
    const [oldest] = prepared.keys();
    oldest.forget();
    prepared.delete(oldest);
  }
}
