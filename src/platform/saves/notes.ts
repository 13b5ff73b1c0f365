/**
 * A page that is closing cannot wait for IndexedDB, so it leaves its unwritten records as a note in
 * `localStorage`, which is written at once. The next page merges the note into the save.
 */

import type { SaveStore } from '../../game/save/save-store.ts';
import { optional } from '../optional.ts';

const PREFIX = 'flappy-flock 2 note ';
const OWN_KEY = PREFIX + performance.timeOrigin;

/** With nothing unwritten, it takes the page's note back. */
export function leaveNote({ unwritten, unwrittenRecords }: SaveStore): void {
  optional(() =>
    unwritten.length ? localStorage.setItem(OWN_KEY, JSON.stringify(unwrittenRecords)) : removeNote(OWN_KEY),
  );
}

/** The key and text of each note that another page left. */
export function otherNotes(): [string, string][] {
  const entries = optional(() => Object.entries<string>(localStorage)) ?? [];
  return entries.filter(([key]) => key.startsWith(PREFIX) && key !== OWN_KEY);
}

/** Notes are merged by the higher count, so a page must count on from the highest that any of them holds. */
export function raiseToNotes(counts: Record<string, number>): void {
  for (const [, text] of otherNotes())
    for (const [name, count] of optional(() => Object.entries<number>(JSON.parse(text).counts)) ?? [])
      counts[name] = Math.max(counts[name] ?? 0, Number(count) || 0);
}

export function removeNote(key: string): void {
  localStorage.removeItem(key);
}
