import type { Run } from '../rules/run.ts';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;
export const WINS_NEEDED = 3;

/** The index of the bird that flew longest, `tie` if several did, nothing while undecided. Each is timed by its own run. */
export function roundWinner(runs: readonly Run[]): number | 'tie' | undefined {
  const longest = Math.max(...runs.map(({ tick }) => tick));
  // A bird that is still flying is in the running even if it set off later and has not yet come as far.
  const contenders = runs.filter(({ ending, tick }) => !ending || tick === longest);
  if (contenders.length === 1) return runs.indexOf(contenders[0]);
  return contenders.every(({ ending }) => ending) ? 'tie' : undefined;
}
