import {
  applied,
  type Change,
  DEFAULT_SETTINGS,
  EMPTY_SAVE,
  type Save,
  type Settings,
  settingsOf,
} from './save.ts';

/** The save in memory: what storage is known to hold, with the changes that it does not hold yet on top. */
export class SaveStore {
  save: Save = EMPTY_SAVE;
  settings: Settings = DEFAULT_SETTINGS;
  /** False while a stored save may yet arrive, when no run can be called a record. */
  isKnown = false;
  /** Whether storage has been read. It may be given up on, and so count as known, without that. */
  hasRead = false;
  /** Whether a `SaveKeeper` has taken charge of writing it. */
  isKept = false;
  /** Oldest first. `SaveKeeper` takes them off as they are written. */
  readonly unwritten: Change[] = [];
  #listeners: ((isNews: boolean) => void)[] = [];

  /** Calls back after every change. `isNews` is true for one from outside, such as a late save or another tab's. */
  watch(listener: (isNews: boolean) => void): void {
    this.#listeners.push(listener);
  }

  change(...changes: (Change | undefined)[]): void {
    const real = changes.filter((change) => change !== undefined);
    this.unwritten.push(...real);
    this.#adopt(real.reduce(applied, this.save), false);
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

  rebase(stored: Save): void {
    this.isKnown = true;
    this.#adopt(this.unwritten.reduce(applied, stored), true);
  }

  #adopt(save: Save, isNews: boolean): void {
    this.save = save;
    this.settings = settingsOf(save);
    for (const listener of this.#listeners) listener(isNews);
  }
}
