import { inQuad, outCubic } from './easing.ts';
import { Timers } from './timers.ts';
import { Tween } from './tween.ts';

/** Creating a scene enters it. */
export interface Scene {
  /** Gets real seconds, and returns whether the scene has more to show. */
  update?(seconds: number): boolean;
  draw?(): void;
  exit?(): void;
}

/** Real-time helpers that end with the scene they were given to. */
export interface Scope {
  timers: Timers;
  tween(): Tween;
}

export type SceneMaker<Args, S> = (args: Args, scope: Scope) => S;

/** `Routes` maps each scene's name to its arguments. An entry runs ahead of the swap, so it may load or prepare its scene. */
export type SceneTable<Routes, S> = {
  [Name in keyof Routes]: (
    args: Routes[Name],
  ) => SceneMaker<Routes[Name], S> | Promise<SceneMaker<Routes[Name], S>>;
};

/** A `cut` swaps at once; a `cover` hides the old scene first and then uncovers the new one. */
export type Transition = 'cut' | 'cover';

const COVER_SECONDS = 0.14;
const UNCOVER_SECONDS = 0.3;

export class SceneManager<Routes, S extends Scene> {
  name?: keyof Routes;
  /** How much of the screen a transition hides, 0…1. */
  cover = 0;
  #table: Partial<SceneTable<Routes, S>> = {};
  /** Wakes a request for a scene that has not been added yet. */
  #onAdded?: () => void;
  #scene?: S;
  #timers = new Timers();
  #tweens: Tween[] = [];
  #transition = new Tween();
  #leaving = false;
  #requests = 0;

  add(table: Partial<SceneTable<Routes, S>>): void {
    Object.assign(this.#table, table);
    this.#onAdded?.();
  }

  /** The scene that takes input: none while one is on its way out, so no press acts twice. */
  get active(): S | undefined {
    return this.#leaving ? undefined : this.#scene;
  }

  /** The swap waits for the scene to be added and loaded, and for a frame to start. Of overlapping requests, the latest wins. */
  async go<Name extends keyof Routes>(name: Name, args: Routes[Name], transition: Transition): Promise<void> {
    const request = ++this.#requests;
    while (!this.#table[name]) await new Promise<void>((resolve) => (this.#onAdded = resolve));
    const entry = this.#table[name](args);
    const make = entry instanceof Promise ? await entry : entry;
    if (request !== this.#requests) return;
    this.#leaving = true;
    const from = this.cover;
    const covers = transition === 'cover';
    this.#transition.cancel();
    if (covers) this.#transition.to(COVER_SECONDS, inQuad, (t) => (this.cover = from + (1 - from) * t));
    this.#transition.call(() => this.#swap(name, (scope) => make(args, scope)));
    const peak = covers ? 1 : from;
    if (peak) this.#transition.to(UNCOVER_SECONDS, outCubic, (t) => (this.cover = peak * (1 - t)));
  }

  /** Updates and draws the scene, and returns whether there is more to show. */
  runFrame(seconds: number): boolean {
    this.#transition.advance(seconds);
    // A scene on its way out must not ask for yet another one.
    if (!this.#leaving) this.#timers.advance(seconds);
    for (const tween of this.#tweens) tween.advance(seconds);
    const busy = this.#scene?.update?.(seconds);
    this.#scene?.draw?.();
    return busy || this.#transition.busy || this.#timers.busy || this.#tweens.some((tween) => tween.busy);
  }

  #swap(name: keyof Routes, make: (scope: Scope) => S): void {
    this.#scene?.exit?.();
    const tweens: Tween[] = [];
    this.#tweens = tweens;
    this.#timers = new Timers();
    this.#leaving = false;
    this.name = name;
    this.#scene = make({ timers: this.#timers, tween: () => tweens[tweens.push(new Tween()) - 1] });
  }
}
