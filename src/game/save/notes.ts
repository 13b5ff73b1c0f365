/** A note holds the records that a page had changed, but not yet stored, when it closed. */

import { modeById } from '../modes/index.ts';
import { NO_RECORD } from './courses.ts';
import { advanceDaily } from './daily-progress.ts';
import { mergeIn } from './merge.ts';
import type { Change } from './save.ts';
import { mapValues } from './save.ts';
import type { Save } from './schema.ts';

/** The Daily's records go in as the page's own write would have, since another tab may have moved it on. */
export function mergeNote(note: Save): Change[] {
  const finishes = Object.entries(note.courses).filter(([, { finishedAt }]) => finishedAt);
  const courses = mapValues(note.courses, (record) =>
    record.finishedAt ? { ...NO_RECORD, tries: record.tries } : record,
  );
  const dailies = [...Object.entries(note.underway), ...finishes].flatMap(
    ([key, { flaps, score, ticks, crashes, seeds }]) => {
      const [id, speed, name] = key.split(/[@:]/);
      const mode = modeById(id);
      const flight = { flaps, score, ticks, crashes, ...(seeds !== undefined && { seeds }) };
      return mode
        ? advanceDaily({ mode, name }, flight, Number(speed), note.courses[key]?.finishedAt ?? 0)
        : [];
    },
  );
  return [mergeIn({ ...note, underway: {}, courses }), ...dailies];
}
