import { get } from 'idb-keyval';
import { type Change, EMPTY_SAVE, type Save } from '../game/save/save.ts';

export const SAVE_KEY = 'flappy-flock';

const PATIENCE_MS = 3000;

export interface Shelf {
  /** Resolves to the stored save, or to nothing if storage failed. */
  read(): Promise<Save | undefined>;
  write(change: Change, ours: Save): Promise<Save | undefined>;
  merge(ours: Save, stored: Save): Save;
}

/** IndexedDB can stay silent for ever. */
export function inTime<Result>(access: () => Promise<Result>): Promise<Result> {
  return Promise.race([access(), new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}

export function hasStoredSave(): Promise<boolean> {
  return inTime(async () => (await get(SAVE_KEY)) !== undefined).catch(() => false);
}

/** The save in memory, which is always current. Its shelf loads later, and changes queue up for it. */
export class SaveStore {
  save: Save = EMPTY_SAVE;
  /** False while storage is letting us down, when a reload would lose progress. */
  keeping = true;
  attach!: (shelf: Shelf) => void;
  #shelf = new Promise<Shelf>((resolve) => {
    this.attach = resolve;
  });
  #listeners: (() => void)[] = [];

  /** Calls back now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Takes in whatever is stored, such as another tab's records. */
  refresh(): Promise<void> {
    return this.#exchange((shelf) => shelf.read());
  }

  /** Several changes make one write. */
  change(...changes: (Change | undefined)[]): void {
    if (!changes.some(Boolean)) return;
    const change: Change = (save) => changes.reduce((sofar, each) => each?.(sofar) ?? sofar, save);
    const ours = change(this.save);
    this.#adopt(ours);
    this.#exchange(async (shelf) => {
      const stored = await shelf.write(change, ours);
      this.keeping = stored !== undefined;
      return stored;
    });
  }

  async #exchange(access: (shelf: Shelf) => Promise<Save | undefined>): Promise<void> {
    const shelf = await this.#shelf;
    const stored = await access(shelf);
    if (stored) this.#adopt(shelf.merge(this.save, stored));
  }

  #adopt(save: Save): void {
    this.save = save;
    for (const listener of this.#listeners) listener();
  }
}
