import type { Flyer } from '../../game/flyer.ts';
import { placeAmong } from '../../game/ghosts.ts';
import {
  bestScore,
  type Contest,
  countTry,
  friendsOn,
  keepBest,
  keepResult,
} from '../../game/save/records.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import type { Services } from './services.ts';

/** Reading out every point would drown the guide tone. */
const ANNOUNCE_EVERY = 5;

/** Shows, announces and saves one run's score. A practice run is only shown. */
export class Scorekeeper {
  #services: Services;
  #contest: Contest;
  #flyer: Flyer;
  #practice: boolean;
  #bestBefore: number;
  #friends: FlockBird[];
  #standing = '';

  constructor(services: Services, contest: Contest, flyer: Flyer, practice: boolean) {
    const { save } = services.store;
    this.#services = services;
    this.#contest = contest;
    this.#flyer = flyer;
    this.#practice = practice;
    this.#bestBefore = bestScore(save, contest);
    this.#friends = contest.fixed && !practice ? friendsOn(save, contest.course) : [];
    this.#show();
  }

  get isRecord(): boolean {
    return !this.#practice && this.#flyer.run.score > this.#bestBefore;
  }

  /** The live rank among friends, or nothing without any. */
  get standing(): string {
    return this.#standing;
  }

  started(): void {
    if (this.#contest.fixed && !this.#practice) this.#services.store.change(countTry(this.#contest, now()));
  }

  scored(): void {
    const { store, page } = this.#services;
    const { score, ending } = this.#flyer.run;
    // At each gate, because a write at the crash could be cut off by the tab closing.
    if (this.isRecord && !ending) store.change(keepBest(this.#contest, this.#flyer));
    const standingBefore = this.#standing;
    this.#show();
    if (this.#standing !== standingBefore) page.announce(`${score}. ${this.#standing}`);
    else if (score % ANNOUNCE_EVERY === 0) page.announce(`${score}`);
  }

  ended(): void {
    if (!this.#practice) this.#services.store.change(keepResult(this.#contest, this.#flyer, now().at));
  }

  #show(): void {
    const { page, world, store } = this.#services;
    const { score } = this.#flyer.run;
    const friends = this.#friends;
    world.score = score;
    page.set('score', score);
    page.set('best', bestScore(store.save, this.#contest));
    this.#standing = friends.length ? `Rank ${placeAmong(friends, score)} of ${friends.length + 1}` : '';
  }
}
