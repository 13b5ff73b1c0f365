import { get, setMany, update } from 'idb-keyval';
import { Refusal } from '../game/refusal.ts';
import { mergeSaves } from '../game/save/merge.ts';
import { type Change, checkSave, EMPTY_SAVE, type Save } from '../game/save/save.ts';

const KEY = 'flappy-flock';
const NOT_KEPT = 'Progress is not being kept';
const EXPORT_HINT = 'You can play on, and Export save in Settings still works.';

/** The save in memory, which is always current, and its copy in IndexedDB, which tabs share. */
export class SaveStore {
  save: Save = EMPTY_SAVE;
  /** False once storage has let us down, after which a reload would lose progress. */
  keeping = true;
  #listeners: (() => void)[] = [];
  #warn: (message: string) => void;
  /** The text last read or written, which need not be parsed and checked again. */
  #known: { text?: unknown; save: Save } = { save: EMPTY_SAVE };

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  /** Calls back now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Takes in whatever is stored, such as another tab's records. */
  refresh(): Promise<void> {
    return this.#guarded(async () => this.#adopt(mergeSaves(this.save, this.#read(await get(KEY)))));
  }

  change(change: Change): Promise<void> {
    const ours = change(this.save);
    this.#adopt(ours);
    return this.#guarded(async () => {
      // Changing the stored save keeps both tabs' counts; merging ours brings back any write that failed.
      await update(KEY, (stored) => {
        const save = mergeSaves(change(this.#read(stored)), ours);
        this.#known = { text: JSON.stringify(save), save };
        return this.#known.text;
      });
      this.#adopt(mergeSaves(this.save, this.#known.save));
    });
  }

  #adopt(save: Save): void {
    this.save = save;
    for (const listener of this.#listeners) listener();
  }

  #read(text: unknown): Save {
    if (text === undefined) return EMPTY_SAVE;
    if (text !== this.#known.text) this.#known = { save: checkSave(JSON.parse(`${text}`)), text };
    return this.#known.save;
  }

  async #guarded(access: () => Promise<void>): Promise<void> {
    try {
      await access().catch(async (error) => {
        if (!(error instanceof SyntaxError || error?.reason === 'damaged')) throw error;
        await setMany([
          [`${KEY} damaged ${Date.now()}`, await get(KEY)],
          [KEY, undefined],
        ]);
        this.#warn(
          'Your save was damaged, so it has been set aside. If you have an export, import it in Settings.',
        );
        await access();
      });
    } catch (error) {
      if (!this.keeping) return;
      this.keeping = false;
      const cause =
        error instanceof Refusal ? `. ${error.message}` : `: storage is blocked or full. ${EXPORT_HINT}`;
      this.#warn(NOT_KEPT + cause);
    }
  }
}
