/** Where the save is kept, and the little of it that the first screen reads. */

import { promisifyRequest as answerTo, createStore, type UseStore } from 'idb-keyval';
import { DEFAULT_SETTINGS, EMPTY_SAVE } from '../../game/save/save.ts';
import type { Save } from '../../game/save/schema.ts';

/** Followed by a table's name, a space and a key in it. */
export const RECORD_PREFIX = 'flappy-flock 2 record ';

/** Other games on the same host may share this database. */
export function openStorage(): UseStore {
  return createStore('keyval-store', 'keyval');
}

function keysUnder(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** Each key is given without the prefix. */
export async function entriesUnder<Value>(
  objects: IDBObjectStore,
  prefix: string,
): Promise<[string, Value][]> {
  const range = keysUnder(prefix);
  const [keys, values] = await Promise.all([
    answerTo(objects.getAllKeys(range)),
    answerTo(objects.getAll(range)),
  ]);
  return keys.map((key, index) => [`${key}`.slice(prefix.length), values[index]]);
}

/**
 * Reads the settings, bests and counts, which are few however long someone has played. Only their types are
 * checked here: reading the whole save finds any other damage.
 */
export function readFirstRecords(): Promise<{ records: Save; firstKey?: string }> {
  return openStorage()('readonly', async (objects) => {
    const read = async <Value>(
      table: keyof Save,
      isSound: (value: Value, key: string) => boolean,
    ): Promise<Record<string, Value>> =>
      Object.fromEntries(
        (await entriesUnder<Value>(objects, `${RECORD_PREFIX}${table} `)).filter(([key, value]) =>
          isSound(value, key),
        ),
      );
    const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
    const [firstKey, choices, bests, counts] = await Promise.all([
      answerTo(objects.getKey(keysUnder('flappy-flock'))),
      read<Save['choices'][string]>(
        'choices',
        (choice, key) => typeof (choice?.value ?? undefined) === typeof defaults[key],
      ),
      read<number>('bests', Number.isFinite),
      read<number>('counts', Number.isFinite),
    ]);
    return { records: { ...EMPTY_SAVE, choices, bests, counts }, firstKey: firstKey?.toString() };
  });
}
