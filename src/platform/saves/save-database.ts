/** The save in IndexedDB, a record to a key, so that a write costs what it changes and damage costs one record. */

import { promisifyRequest as answerTo } from 'idb-keyval';
import { orRefusal, type Reason, Refusal } from '../../game/input/refusal.ts';
import { catchUpWith, mergeIn } from '../../game/save/merge.ts';
import { openSave, SAVE_VERSION } from '../../game/save/migrations.ts';
import { rowsOf, saveOf } from '../../game/save/rows.ts';
import { type Change, EMPTY_SAVE, patched, type Save } from '../../game/save/save.ts';
import { checkRow, type Row } from '../../game/save/schema.ts';
import { optional } from '../optional.ts';
import { Connection } from './connection.ts';
import { keysUnder, NOTE_PREFIX, OWN_NOTE_KEY } from './early.ts';

/** Each save version has keys of its own, so that a tab on an older build goes on working. */
const VERSION_1_KEY = 'flappy-flock';
/** Counts the writes, which tells a tab whether another has written. */
const REVISION_KEY = 'flappy-flock 2 revision';
/** Followed by a table's name, a space and a key in it. */
const RECORD_PREFIX = 'flappy-flock 2 record ';
/** Version 1's text as it was last merged. */
const MERGED_KEY = 'flappy-flock 2 merged 1';

export interface Exchange {
  save: Save;
  /** Whether storage held anything that this page had not seen. */
  hasNews: boolean;
  /** Why a part of what is stored was set aside, if one was. */
  setAside?: Reason;
}

/** What one transaction has found so far, and what it means to write. `undefined` deletes a key. */
interface Findings {
  changes: Change[];
  writes: Map<string, unknown>;
  setAside?: Reason;
}

type Draft = Findings & Exchange & { revision: number };

async function entriesUnder(objects: IDBObjectStore, prefix: string): Promise<[string, unknown][]> {
  const range = keysUnder(prefix);
  const [keys, values] = await Promise.all([
    answerTo(objects.getAllKeys(range)),
    answerTo(objects.getAll(range)),
  ]);
  return keys.map((key, index) => [`${key}`, values[index]]);
}

/** Rows that a later release added are left as they are. */
async function readRecords(objects: IDBObjectStore, findings: Findings): Promise<Save> {
  const sound: Row[] = [];
  for (const [key, record] of await entriesUnder(objects, RECORD_PREFIX)) {
    const [table, ...name] = key.slice(RECORD_PREFIX.length).split(' ');
    const row: Row = [table, name.join(' '), record];
    const verdict = checkRow(row);
    if (verdict === 'sound') sound.push(row);
    if (verdict !== 'damaged') continue;
    findings.writes.set(`flappy-flock damaged ${Date.now()} ${key}`, record).set(key, undefined);
    findings.setAside = 'save-incomplete';
  }
  return saveOf(sound);
}

function openText(text: unknown): Save | Refusal {
  return orRefusal(() => openSave(optional(() => JSON.parse(`${text}`))));
}

/** Version 1's save is never written, and is merged again whenever a tab on that build has changed it. */
async function findVersion1(objects: IDBObjectStore, findings: Findings): Promise<void> {
  const [text, merged] = await Promise.all(
    [VERSION_1_KEY, MERGED_KEY].map((key) => answerTo(objects.get(key))),
  );
  if (text === undefined || JSON.stringify(text) === JSON.stringify(merged)) return;
  findings.writes.set(MERGED_KEY, text);
  const [theirs, seen] = [text, merged].map(openText);
  if (theirs instanceof Refusal) findings.setAside = theirs.reason;
  else findings.changes.push(catchUpWith(theirs, seen instanceof Refusal ? EMPTY_SAVE : seen));
}

/** This page's own note holds nothing that its unwritten changes do not. */
async function findNotes(objects: IDBObjectStore, findings: Findings): Promise<void> {
  for (const [key, note] of await entriesUnder(objects, NOTE_PREFIX)) {
    const theirs = orRefusal(() => openSave({ ...Object(note), version: SAVE_VERSION }));
    if (theirs instanceof Refusal) continue;
    if (key !== OWN_NOTE_KEY) findings.changes.push(catchUpWith(theirs, EMPTY_SAVE));
    findings.writes.set(key, undefined);
  }
}

export class SaveDatabase {
  readonly connection: Connection = new Connection();
  /** What storage held at `#revision`, which saves reading it again until another tab writes. */
  #stored: Save = EMPTY_SAVE;
  #revision = 0;

  /** Applies changes to the stored save, atomically. `thorough` also looks for notes and older saves. */
  async exchange(changes: readonly Change[], thorough: boolean): Promise<Exchange> {
    const draft = await this.connection.transact(async (objects) => {
      const drafted = await this.#draft(objects, changes, thorough);
      for (const [key, value] of drafted.writes) {
        if (value === undefined) objects.delete(key);
        else objects.put(value, key);
      }
      return drafted;
    });
    this.#stored = draft.save;
    this.#revision = draft.revision;
    return draft;
  }

  /** Writes nothing, so it works on a full disk. */
  async read(): Promise<Save> {
    return (await this.connection.transact((objects) => this.#draft(objects, [], true))).save;
  }

  async #draft(objects: IDBObjectStore, ours: readonly Change[], thorough: boolean): Promise<Draft> {
    const findings: Findings = { changes: [], writes: new Map() };
    const { changes, writes } = findings;
    let revision = Number(await answerTo(objects.get(REVISION_KEY))) || 0;
    let save = this.#stored;
    if (revision !== this.#revision) {
      save = await readRecords(objects, findings);
      // What we last saw comes back, if the browser has cleared the site's storage meanwhile.
      changes.push(mergeIn(this.#stored));
    }
    if (thorough) for (const find of [findVersion1, findNotes]) await find(objects, findings);
    for (const change of [...changes, ...ours]) {
      const patch = change(save);
      for (const [table, key, record] of rowsOf(patch)) writes.set(`${RECORD_PREFIX}${table} ${key}`, record);
      save = patched(save, patch);
    }
    if (writes.size) writes.set(REVISION_KEY, ++revision);
    return { ...findings, save, revision, hasNews: changes.length > 0 };
  }
}
