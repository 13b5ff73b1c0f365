import type { Records, Save } from './schema.ts';

/** One Migration waits at a time, so its table has this one key. */
export const LATEST = 'latest';

export function waitingMigration({ migrations }: Save): Records['migrations'] | undefined {
  return migrations[LATEST]?.finishedAt ? undefined : migrations[LATEST];
}
