/** A note holds the records that a page had changed, but not yet stored, when it closed. */

import { dailiesIn } from '../retired-dailies/records.ts';
import { advanceDaily } from './daily-progress.ts';
import { mergeIn } from './merge.ts';
import type { Change } from './save.ts';
import type { Save } from './schema.ts';

/** Each goes in as its own page's write would have, since another tab may have moved that date on. */
export function takeUpDailies(records: Save): Change[] {
  return Object.entries(dailiesIn(records)).map(([date, attempt]) => advanceDaily(date, attempt));
}

export function mergeNote(note: Save): Change[] {
  return [mergeIn({ ...note, dailies: {} }), ...takeUpDailies(note)];
}
