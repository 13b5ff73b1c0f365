/** Writes the store's changes, and reads those of other tabs. A failure is tried again, later each time. */

import type { Reason } from '../../game/input/refusal.ts';
import { mergeIn } from '../../game/save/merge.ts';
import { EMPTY_SAVE } from '../../game/save/save.ts';
import type { SaveStore } from '../../game/save/save-store.ts';
import { optionalAsync } from '../optional.ts';
import { Unanswered } from './connection.ts';
import type { SaveDatabase } from './save-database.ts';

export type Trouble = 'unanswered' | 'full' | 'blocked';

export interface KeeperReport {
  /** Progress is not being kept. Returns a function that takes the report back. */
  trouble(trouble: Trouble): () => void;
  setAside(reason: Reason): void;
  wrote(): void;
}

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 30_000;
/** A dropped connection fails once or twice, and the player need not hear of it. */
const FAILURES_TO_TELL = 3;

function troubleOf(error: unknown): Trouble {
  if (error instanceof Unanswered) return 'unanswered';
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export class SaveKeeper {
  #store: SaveStore;
  #database: SaveDatabase;
  #report: KeeperReport;
  #working?: Promise<void>;
  #wantsReread = true;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #takeBack?: () => void;

  constructor(store: SaveStore, database: SaveDatabase, report: KeeperReport) {
    this.#store = store;
    this.#database = database;
    this.#report = report;

    store.watch((isFromStorage) => {
      if (!isFromStorage) this.#work();
    });
  }

  /** Takes in whatever else is stored. Resolves once everything is written, or an attempt has failed. */
  refresh(): Promise<void> {
    this.#wantsReread = true;
    return this.#work();
  }

  #work(): Promise<void> {
    this.#working ??= this.#exchangeAll();
    return this.#working;
  }

  async #exchangeAll(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      do await this.#exchange();
      while (this.#wantsReread || this.#store.unwritten.length);
    } catch (error) {
      await this.#fail(troubleOf(error));
    }
    this.#working = undefined;
  }

  async #exchange(): Promise<void> {
    const store = this.#store;
    const changes = [...store.unwritten];
    const thorough = this.#wantsReread;
    this.#wantsReread = false;
    const { save, hasUnseen, setAside } = await this.#database.exchange(changes, thorough);
    store.markWritten(changes.length);
    if (changes.length) this.#report.wrote();
    store.hasRead = true;
    this.#failures = 0;
    this.#takeBack?.();
    this.#takeBack = undefined;
    if (hasUnseen || !store.isKnown) store.rebase(save);
    if (setAside) this.#report.setAside(setAside);
  }

  async #fail(trouble: Trouble): Promise<void> {
    const store = this.#store;
    if (trouble === 'full' && !store.hasRead) {
      const stored = await optionalAsync(() => this.#database.read());
      store.hasRead = stored !== undefined;
      if (stored) store.rebase(stored);
    }
    this.#wantsReread = true;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#work(), wait);
    if (trouble !== 'unanswered' && this.#failures < FAILURES_TO_TELL) return;
    this.#takeBack ??= this.#report.trouble(trouble);
    // Fold the unwritten changes into one, or each retry on a full disk would take longer than the last.
    if (store.hasRead) store.unwritten.splice(0, Infinity, mergeIn(store.save));
    // The save cannot be read, so records are counted from this visit's runs.
    if (!store.isKnown) store.rebase(EMPTY_SAVE);
  }
}
