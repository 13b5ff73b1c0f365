/** Rounds won and lost against each friend. It counts only runs that were sent, which both devices hold alike. */

import { compareFlights } from '../flight/ranking.ts';
import type { Save } from '../save/save.ts';
import { sentOn } from './duel.ts';

export interface Tally {
  won: number;
  lost: number;
  tied: number;
}

/** By the friend's tag. Removing a bird does not undo a round. */
export function tallies(save: Save): Map<number, Tally> {
  const all = new Map<number, Tally>();
  for (const { birds } of Object.values(save.flocks)) {
    if (!birds.some(({ tag }) => save.tags[tag])) continue;
    for (const bird of birds) {
      const { tag, speed } = bird;
      const sent = !(tag in save.tags) && sentOn(save, birds, speed);
      if (!sent) continue;
      const tally = all.get(tag) ?? { won: 0, lost: 0, tied: 0 };
      tally[(['lost', 'tied', 'won'] as const)[Math.sign(compareFlights(sent, bird)) + 1]]++;
      all.set(tag, tally);
    }
  }
  return all;
}
