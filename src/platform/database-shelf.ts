import { get, setMany, update } from 'idb-keyval';
import { Refusal } from '../game/refusal.ts';
import { mergeSaves } from '../game/save/merge.ts';
import { type Change, EMPTY_SAVE, type Save } from '../game/save/save.ts';
import { checkSave } from '../game/save/schema.ts';
import { inTime, SAVE_KEY, type Shelf } from './save-store.ts';

const BLOCKED = 'Storage is blocked or full. You can play on, and Export save in Settings still works.';
const SET_ASIDE =
  'Your save was damaged, so it has been set aside. If you have an export, import it in Settings.';

/** The save as JSON text in IndexedDB, where every tab can reach it. */
export class DatabaseShelf implements Shelf {
  merge = mergeSaves;
  #warn: (message: string) => void;
  #warned = false;
  /** The text last read or written, which need not be parsed and checked again. */
  #known: { text?: unknown; save: Save } = { save: EMPTY_SAVE };

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  read(): Promise<Save | undefined> {
    return this.#guarded(async () => this.#parse(await get(SAVE_KEY)));
  }

  write(change: Change, ours: Save): Promise<Save | undefined> {
    return this.#guarded(async () => {
      // Changing the stored save keeps both tabs' counts; merging ours brings back any write that failed.
      await update(SAVE_KEY, (stored) => {
        const save = mergeSaves(change(this.#parse(stored)), ours);
        this.#known = { text: JSON.stringify(save), save };
        return this.#known.text;
      });
      return this.#known.save;
    });
  }

  #parse(text: unknown): Save {
    if (text === undefined) return EMPTY_SAVE;
    if (text !== this.#known.text) this.#known = { save: checkSave(JSON.parse(`${text}`)), text };
    return this.#known.save;
  }

  async #guarded(access: () => Promise<Save>): Promise<Save | undefined> {
    try {
      return await inTime(access).catch(async (error) => {
        if (!(error instanceof SyntaxError || error?.reason === 'damaged')) throw error;
        await setMany([
          [`${SAVE_KEY} damaged ${Date.now()}`, await get(SAVE_KEY)],
          [SAVE_KEY, undefined],
        ]);
        this.#warn(SET_ASIDE);
        return inTime(access);
      });
    } catch (error) {
      if (!this.#warned)
        this.#warn(`Progress is not being kept. ${error instanceof Refusal ? error.message : BLOCKED}`);
      this.#warned = true;
      return undefined;
    }
  }
}
