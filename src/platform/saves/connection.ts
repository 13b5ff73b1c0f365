import { promisifyRequest, type UseStore } from 'idb-keyval';
import { optional } from '../optional.ts';
import { openStorage } from './storage.ts';

const FIRST_PATIENCE_MS = 8000;

export class Unanswered extends Error {}

/** IndexedDB, which may be slow, stay silent for ever, or lose its connection while the app is in the background. */
export class Connection {
  #open?: UseStore;
  #patience = FIRST_PATIENCE_MS;
  #isFrozen = false;
  /** The transaction that still needs this page's script to run. */
  #unfinished?: IDBTransaction;

  /** WebKit freezes a page that is left, its transaction included, which locks the next page out of storage. */
  setFrozen(isFrozen: boolean): void {
    this.#isFrozen = isFrozen;
    if (isFrozen) this.#abort();
  }

  /** All of the work is written, or none of it. After any failure, the next call connects afresh. */
  async transact<Result>(work: (objects: IDBObjectStore) => Promise<Result>): Promise<Result> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        // Storage that is merely slow gets through in the end.
        this.#patience *= 2;
        reject(new Unanswered());
      }, this.#patience);
    });
    const run = async (objects: IDBObjectStore): Promise<Result> => {
      const { transaction } = objects;
      if (isOver || this.#isFrozen) {
        transaction.abort();
        throw new Error('The transaction is no longer wanted');
      }
      this.#unfinished = transaction;
      const committing = work(objects).then((result) => {
        // From here on it cannot be given up, or its changes could be made twice.
        clearTimeout(timer);
        this.#unfinished = undefined;
        transaction.commit();
        return result;
      });
      return (await Promise.all([committing, promisifyRequest(transaction)]))[0];
    };
    try {
      this.#open ??= openStorage();
      return await Promise.race([this.#open('readwrite', run), timeout]);
    } catch (error) {
      this.#abort();
      this.#open = undefined;
      throw error;
    } finally {
      isOver = true;
      clearTimeout(timer);
    }
  }

  #abort(): void {
    // One that has failed by itself throws.
    optional(() => this.#unfinished?.abort());
    this.#unfinished = undefined;
  }
}
