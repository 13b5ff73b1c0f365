import * as v from 'valibot';
import { hashText } from '../../engine/random.ts';
import { refuse } from '../input/refusal.ts';
import { unpackFlaps } from '../link/flaps.ts';
import { withoutOldProofs } from '../workshop/draft-versions.ts';
import { openSave, SAVE_VERSION } from './migrations.ts';
import type { Flight, Save } from './save.ts';

const GAME = 'Flappy Flock';
/** The longest text that Chromium can hold, so no export is larger. */
const LARGEST_FILE_MB = 537;
/** An export names the game in its first lines, so a large file is judged by this much of it. */
export const HEAD_BYTES = 1_000_000;

const envelope = v.object({
  game: v.literal(GAME),
  checksum: v.optional(v.unknown()),
  save: v.optional(v.unknown()),
});

/** Covers the values and not the layout, so a file that an editor has reformatted still matches. */
function checksum(save: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return hashText(JSON.stringify(save, sorted));
}

/** Plain ASCII, which no change of encoding can harm. */
export function writeSaveFile(tables: Save): string {
  const save = { version: SAVE_VERSION, ...withoutOldProofs(tables) };
  const text = JSON.stringify({ game: GAME, checksum: checksum(save), save }, null, 1);
  return `${text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

function hasReadableFlights({ courses, underway, dailies, migrations, flocks }: Save): boolean {
  const flights = [
    ...Object.values(courses).filter(({ flaps }) => flaps),
    ...[underway, dailies, migrations].flatMap((table) => Object.values<Flight>(table)),
    ...Object.values(flocks).flatMap(({ birds }) => birds),
  ];
  try {
    return flights.every(({ flaps }) => unpackFlaps(flaps));
  } catch {
    return false;
  }
}

/** Refuses a wrong file before all of it is read. */
export function checkFileHead(head: string, bytes: number): void {
  if (!head.includes(`"${GAME}"`)) refuse('not-a-save');
  if (bytes > LARGEST_FILE_MB * 1e6) refuse('file-too-big', LARGEST_FILE_MB);
}

/** Throws a `Refusal` that names the cause. */
export function readSaveFile(text: string): Save {
  checkFileHead(text, text.length);
  let data: unknown;
  try {
    // Editors and mail clients add marks, signatures and end-of-file characters around the braces.
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replaceAll('\u00a0', ' ');
    // The checksum cannot tell -0 from 0, but a player could.
    data = JSON.parse(json, (_, value) => (value === 0 ? 0 : value));
  } catch {
    refuse('save-cut');
  }
  if (!v.is(envelope, data)) refuse('not-a-save');
  const save = openSave(data.save);
  if (data.checksum !== checksum(data.save) || !hasReadableFlights(save)) refuse('save-changed');
  return save;
}
