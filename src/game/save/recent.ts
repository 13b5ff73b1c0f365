import { MOST_RECENT } from './limits.ts';
import type { Records } from './schema.ts';

/** A run is named by its date, and its score only rises while it is flown. */
export function joinRecent(a: Records['recent'], b: Records['recent']): Records['recent'] {
  const runs = [...a, ...b].sort((x, y) => x.at - y.at || x.score - y.score);
  return runs.filter((run, index) => run.at !== runs[index + 1]?.at).slice(-MOST_RECENT);
}
