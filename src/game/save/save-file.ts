import * as v from 'valibot';
import { hashText } from '../../engine/random.ts';
import { unpackFlaps } from '../link/flaps.ts';
import { Refusal } from '../refusal.ts';
import type { Save } from './save.ts';
import { checkSave } from './schema.ts';

const GAME = 'Flappy Flock';
const LARGEST_FILE_BYTES = 20_000_000;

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
export function writeSaveFile(save: Save): string {
  const text = JSON.stringify({ game: GAME, checksum: checksum(save), save }, null, 1);
  return `${text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

function hasReadableFlights({ courses, flocks }: Save): boolean {
  const flights = [
    ...Object.values(courses).filter(({ flaps }) => flaps),
    ...Object.values(flocks).flatMap(({ birds }) => birds),
  ];
  try {
    return flights.every(({ flaps }) => unpackFlaps(flaps));
  } catch {
    return false;
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE_BYTES)
    throw new Refusal('too-big', 'This file is too large to be a save: the limit is 20 MB.');
}

/** Throws a `Refusal` that names the cause. */
export function readSaveFile(text: string): Save {
  const wrongFile = new Refusal(
    'wrong-file',
    'This is not a Flappy Flock save file. Choose one made by Export save.',
  );
  let data: unknown;
  try {
    // Editors and mail clients add marks, signatures and end-of-file characters around the braces.
    data = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replaceAll('\u00a0', ' '));
  } catch {
    throw text.includes(`"${GAME}"`)
      ? new Refusal('damaged', 'This save is damaged: it was cut short or changed.')
      : wrongFile;
  }
  if (!v.is(envelope, data)) throw wrongFile;
  const save = checkSave(data.save);
  if (data.checksum !== checksum(data.save) || !hasReadableFlights(save))
    throw new Refusal('damaged', 'This save is damaged: a value in it was changed.');
  return save;
}
