/** The save in IndexedDB, a record to a key, so that a write costs what it changes and damage costs one record. */

import { promisifyRequest as answerTo } from 'idb-keyval';
import { orRefusal, type Reason, Refusal } from '../../game/input/refusal.ts';
import { mergeIn } from '../../game/save/merge.ts';
import { openSave, SAVE_VERSION } from '../../game/save/migrations.ts';
import { mergeNote, takeUpDailies } from '../../game/save/notes.ts';
import { rowsOf, saveOf } from '../../game/save/rows.ts';
import { addToCount, type Change, EMPTY_SAVE, patched, type Save } from '../../game/save/save.ts';
import { checkRow, type Row } from '../../game/save/schema.ts';
import { optional } from '../optional.ts';
import { Connection } from './connection.ts';
import { otherNotes, removeNote } from './notes.ts';
import { entriesUnder, RECORD_PREFIX } from './storage.ts';

/** Version 1 kept the whole save here, as JSON. */
const VERSION_1_KEY = 'flappy-flock';
/** Earlier releases kept their notes in this database. */
const OLD_NOTE_PREFIX = 'flappy-flock 2 note ';
/** Counts the writes, which tells a tab whether another has written. */
const REVISION_KEY = 'flappy-flock 2 revision';

export interface Exchange {
  save: Save;
  /** Whether storage held anything that this page had not seen. */
  hasUnseen: boolean;
  /** Why a part of what is stored was set aside, if one was. */
  setAside?: Reason;
}

/** What one transaction has found so far, and what it means to write. `undefined` deletes a key. */
interface Findings {
  changes: Change[];
  writes: Map<string, unknown>;
  /** The keys of the notes that `changes` takes in. */
  notes: string[];
  setAside?: Reason;
}

type Draft = Findings & Exchange & { revision: number };

function setAside(findings: Findings, key: string, value: unknown, reason: Reason): void {
  findings.writes.set(`flappy-flock damaged ${Date.now()} ${key}`, value).set(key, undefined);
  findings.setAside = reason;
}

/** Rows that a later release added are left as they are. */
async function readRecords(objects: IDBObjectStore, findings: Findings): Promise<Save> {
  const sound: Row[] = [];
  for (const [key, record] of await entriesUnder(objects, RECORD_PREFIX)) {
    const [table, ...name] = key.split(' ');
    const row: Row = [table, name.join(' '), record];
    const verdict = checkRow(row);
    if (verdict === 'sound') sound.push(row);
    if (verdict === 'damaged') setAside(findings, RECORD_PREFIX + key, record, 'save-incomplete');
  }
  return saveOf(sound);
}

function parsed(text: unknown): unknown {
  return optional(() => JSON.parse(`${text}`));
}

/** A version 1 save is moved into the records, in one transaction. */
async function findVersion1(objects: IDBObjectStore, findings: Findings): Promise<void> {
  const text = await answerTo(objects.get(VERSION_1_KEY));
  if (text === undefined) return;
  const save = orRefusal(() => openSave(parsed(text)));
  if (save instanceof Refusal) return setAside(findings, VERSION_1_KEY, text, save.reason);
  findings.changes.push(mergeIn(save));
  // Earlier releases kept a second copy of it.
  findings.writes.set(VERSION_1_KEY, undefined).set('flappy-flock 2 merged 1', undefined);
}

/** A note that cannot be opened may be a later release's, and is left alone. */
async function findNotes(objects: IDBObjectStore, { changes, writes, notes }: Findings): Promise<void> {
  const open = (note: unknown): Save | Refusal =>
    orRefusal(() => openSave({ ...Object(note), version: SAVE_VERSION }));
  for (const [key, text] of otherNotes()) {
    const note = open(parsed(text));
    if (note instanceof Refusal) continue;
    changes.push(...mergeNote(note));
    notes.push(key);
  }
  for (const [key, stored] of await entriesUnder(objects, OLD_NOTE_PREFIX)) {
    const note = open(stored);
    if (note instanceof Refusal) continue;
    // Its page had not read the save, so it counted from zero.
    changes.push(addToCount('grazes', note.counts.grazes ?? 0), mergeIn(note));
    writes.set(OLD_NOTE_PREFIX + key, undefined);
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
    for (const key of draft.notes) removeNote(key);
    this.#stored = draft.save;
    this.#revision = draft.revision;
    return draft;
  }

  /** Writes nothing, so it works on a full disk. */
  async read(): Promise<Save> {
    return (await this.connection.transact((objects) => this.#draft(objects, [], true))).save;
  }

  async #draft(objects: IDBObjectStore, ours: readonly Change[], thorough: boolean): Promise<Draft> {
    const findings: Findings = { changes: [], writes: new Map(), notes: [] };
    const { changes, writes } = findings;
    let revision = Number(await answerTo(objects.get(REVISION_KEY))) || 0;
    let save = this.#stored;
    if (revision !== this.#revision) {
      save = await readRecords(objects, findings);
      // What we last saw comes back, if the browser has cleared the site's storage meanwhile.
      changes.push(mergeIn(this.#stored), ...takeUpDailies({ ...save, dailies: {} }));
    }
    if (thorough) for (const find of [findVersion1, findNotes]) await find(objects, findings);
    for (const change of [...changes, ...ours]) {
      const patch = change(save);
      for (const [table, key, record] of rowsOf(patch)) writes.set(`${RECORD_PREFIX}${table} ${key}`, record);
      save = patched(save, patch);
    }
    if (writes.size) writes.set(REVISION_KEY, ++revision);
    return { ...findings, save, revision, hasUnseen: changes.length > 0 };
  }
}
