import type { Run } from './run.ts';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;
export const WINS_NEEDED = 3;

/** The index of the last bird flying, `tie` if the last ones fell together, nothing while undecided. */
export function roundWinner(runs: readonly Run[]): number | 'tie' | undefined {
  if (runs.filter(({ ending }) => !ending).length > 1) return undefined;
  // Judged by ticks, because one frame can hold several: a crash a tick later still wins.
  const lasted = runs.map(({ ending, tick }) => (ending ? tick : Infinity));
  const longest = Math.max(...lasted);
  return lasted.indexOf(longest) === lasted.lastIndexOf(longest) ? lasted.indexOf(longest) : 'tie';
}
