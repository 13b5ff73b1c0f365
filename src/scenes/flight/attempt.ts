import type { Challenge, Contest } from '../../game/contests/contest.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import type { Save } from '../../game/save/save.ts';
import type { SaveStore } from '../../game/save/save-store.ts';
import { now } from '../../platform/browser.ts';
import type { Result } from '../routes.ts';

/** One try at a challenge, and what it does to the save as it goes. */
export class Attempt {
  readonly contest: Contest;
  #store: SaveStore;
  #before: () => Save;

  constructor(store: SaveStore, challenge: Challenge) {
    this.#store = store;
    this.contest = challenge(store.settings.speed, now());
    this.#before = () => store.save;
  }

  start(): void {
    this.#before = this.#store.bookmark();
    this.#store.change(this.contest.started);
  }

  /** A best is kept at each gate, because a write at the crash could be cut off by the tab closing. */
  passGate(flyer: Flyer): void {
    const { keep, best } = this.contest;
    if (flyer.run.score > best(this.#store.save)) this.#store.change(keep?.(flyer));
  }

  end(flyer: Flyer): Pick<Result, 'before' | 'after' | 'isRecord'> {
    const { keep, ended, best, improves } = this.contest;
    const { ending, score } = flyer.run;
    const [store, before] = [this.#store, this.#before];
    // A run that is given up counts for what it did, but its flaps may reach further than it flew.
    store.change(ending ? keep?.(flyer) : undefined, ...(ended?.(flyer, now()) ?? []));
    const after = store.bookmark();
    // Another window may have set a higher best while this run was flown.
    const isRecord = (): boolean =>
      !!keep &&
      store.isKnown &&
      (improves?.(before(), after()) ?? (score > best(before()) && score >= best(after())));
    return { before, after, isRecord };
  }
}
