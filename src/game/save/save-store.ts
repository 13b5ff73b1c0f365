import type { Change } from './save.ts';
import { DEFAULT_SETTINGS, EMPTY_SAVE, patched, settingsOf } from './save.ts';
import type { Save, Settings } from './schema.ts';

/** The save in memory: what storage is known to hold, with the changes that it does not hold yet on top. */
export class SaveStore {
  save: Save = EMPTY_SAVE;
  settings: Settings = DEFAULT_SETTINGS;
  /** False while a stored save may yet arrive. Until then no run can be called a record. */
  isKnown = false;
  /** Whether storage has given at least the settings, bests and counts, which are read first. */
  hasBests = false;
  /** Whether storage has been read. If it never answers, the save counts as known without that. */
  hasRead = false;
  /** Oldest first. */
  readonly unwritten: Change[] = [];
  /** The records that those changes touch. */
  unwrittenRecords: Save = EMPTY_SAVE;
  #listeners: ((isFromStorage: boolean) => void)[] = [];

  /** Calls back after every change. `isFromStorage` is true for one from outside, such as a late save or another tab's. */
  watch(listener: (isFromStorage: boolean) => void): void {
    this.#listeners.push(listener);
  }

  change(...changes: Change[]): void {
    this.unwritten.push(...changes);
    if (changes.length) this.#adopt(this.save, changes, false);
  }

  /** Returns a reader for the save as it stands now, which is corrected if storage turns out to hold more. */
  bookmark(): () => Save {
    let marked: Save;
    this.change((save) => {
      marked = save;
      return {};
    });
    return () => marked;
  }

  /** Puts the unwritten changes on top of what storage holds. `isWhole` is false for the first few records. */
  rebase(stored: Save, isWhole = true): void {
    this.isKnown = isWhole;
    this.hasBests = true;
    this.unwrittenRecords = EMPTY_SAVE;
    this.#adopt(stored, this.unwritten, true);
  }

  /** Storage now holds the oldest `count` changes. */
  markWritten(count: number): void {
    this.unwritten.splice(0, count);
    if (!this.unwritten.length) this.unwrittenRecords = EMPTY_SAVE;
  }

  #adopt(base: Save, changes: readonly Change[], isFromStorage: boolean): void {
    this.save = base;
    for (const change of changes) {
      const patch = change(this.save);
      this.save = patched(this.save, patch);
      this.unwrittenRecords = patched(this.unwrittenRecords, patch);
    }
    this.settings = settingsOf(this.save);
    for (const listener of this.#listeners) listener(isFromStorage);
  }
}
