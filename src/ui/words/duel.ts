/** How a duel is told. A language gives only the words. */

import type { Duel } from '../../game/flock/duel.ts';
import type { Tally } from '../../game/flock/tally.ts';
import type { Flight } from '../../game/save/save.ts';
import type { Heading } from '../heading.ts';

interface Phrases {
  /** Each names the friend. `won` is for the run that put the player ahead. */
  standings(name: string): Record<'behind' | 'level' | 'ahead' | 'won', string>;
  scores(first: Flight, second: Flight): string;
  crashes(many: number): string;
  /** These go before the crashes of whoever trails. */
  trailing(name: string): Record<'player' | 'friend', string>;
  tally(tally: Tally): string;
  rounds: Record<Exclude<Duel['round'], 'counted'>, string>;
}

interface DuelWords {
  scores: Phrases['scores'];
  result(duel: Duel, name: string, isNews: boolean): Heading;
  tally(tally: Tally | undefined, round?: Duel['round']): string[];
}

export function duelWords({ standings, scores, crashes, trailing, tally, rounds }: Phrases): DuelWords {
  return {
    scores,
    result({ standing, mine, friend }, name, isNews) {
      const isLevel = standing === 'level';
      const isBehind = standing === 'behind';
      const before = standings(name)[isBehind || isLevel ? standing : isNews ? 'won' : 'ahead'];
      const [first, second] = isBehind ? [friend, mine] : [mine, friend];
      if (first.crashes === undefined) return { before, big: scores(first, second) };
      // As a score, a win by 0 crashes to 1 would read as a loss.
      const after = trailing(name)[isBehind ? 'player' : 'friend'] + crashes(second.crashes ?? 0);
      return { before, big: crashes(first.crashes), after: isLevel ? undefined : after };
    },
    tally: (sofar, round = 'counted') => [
      ...(sofar ? [tally(sofar)] : []),
      ...(round === 'counted' ? [] : [rounds[round]]),
    ],
  };
}
