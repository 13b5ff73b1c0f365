/** Takes the game from scene to scene by name, and tells whoever is watching. */

import type { Loop } from '../engine/loop.ts';
import { SceneManager, type Scope, type Transition } from '../engine/scene-manager.ts';
import type { Routes } from '../scenes/routes.ts';
import type { FirstServices, GameScene } from '../scenes/services.ts';

export type Route = { [Name in keyof Routes]: { name: Name; args: Routes[Name] } }[keyof Routes];
export type Maker = (scope: Scope) => GameScene;

/**
 * An entry runs ahead of the swap, so it may load or prepare its scene. It gives nothing if the load fails,
 * or if it has asked for another route instead.
 */
export type SceneTable = {
  [Name in keyof Routes]?: (args: Routes[Name]) => Maker | Promise<Maker | undefined>;
};

export class Router {
  route?: Route;
  /** The route last asked for, which differs while the player is on the way there. */
  wanted?: Route;
  /** Adds the scenes that the table lacks. */
  loadMore?: () => Promise<unknown>;
  readonly scenes: SceneManager<GameScene> = new SceneManager();
  #services: FirstServices;
  #loop: Loop;
  #table: SceneTable = {};
  #listeners: ((route: Route, previous?: Route) => void)[] = [];

  constructor(services: FirstServices, loop: Loop) {
    this.#services = services;
    this.#loop = loop;
  }

  /** The scene that the player is on and not about to leave. */
  get stayingOn(): keyof Routes | undefined {
    return this.route === this.wanted ? this.route?.name : undefined;
  }

  /** The scene that takes input. */
  get active(): GameScene | undefined {
    return this.scenes.active;
  }

  add(table: SceneTable): void {
    Object.assign(this.#table, table);
  }

  /** Calls back in the frame that enters a scene. One that is entered afresh keeps its `route` object. */
  watch(listener: (route: Route, previous?: Route) => void): void {
    this.#listeners.push(listener);
  }

  go<Name extends keyof Routes>(
    name: Name,
    args: Routes[Name],
    transition: Transition = 'cut',
  ): Promise<boolean> {
    if (transition === 'cover') this.#services.sound.play('swoosh');
    return this.#follow({ name, args } as Route, this.#services.world.reducedMotion ? 'cut' : transition);
  }

  reenter(): void {
    if (this.route) this.#follow(this.route, 'cut');
  }

  /** Tells the scene that the save or the date has changed, unless the player is on the way to another. */
  refresh(): void {
    if (this.stayingOn) this.active?.refresh?.();
  }

  /** Returns whether the scene has more to show. */
  runFrame(seconds: number): boolean {
    const [before, previous] = [this.active, this.route];
    const busy = this.scenes.runFrame(seconds);
    const { active, route } = this;
    if (route && active && active !== before)
      for (const listener of this.#listeners) listener(route, previous);
    return busy;
  }

  /** Of overlapping requests, the latest wins. */
  async #follow(route: Route, transition: Transition): Promise<boolean> {
    let make: Maker | undefined;
    this.wanted = route;
    try {
      if (!this.#table[route.name]) await this.loadMore?.();
      // An entry may ask for another route, which must not overtake the player's own.
      if (route !== this.wanted) return true;
      const entry = this.#table[route.name]?.(route.args as never);
      make = entry instanceof Promise ? await entry : entry;
    } catch (error) {
      make = () => this.#recover(route, error);
    }
    if (route !== this.wanted) return true;
    if (make) this.scenes.swap(this.#enter.bind(this, route, make), transition);
    else if (this.route) this.wanted = this.route;
    else this.go('menu', {});
    this.#loop.start();
    return !!make;
  }

  /** Every scene starts from the same clean slate, so none has to tidy up for the next. */
  #enter(route: Route, make: Maker, scope: Scope): GameScene {
    const { clock, page, world, sound, effects } = this.#services;
    // The first scene may be the one that a refused link falls back to.
    if (this.route && this.route !== route) page.refuse();
    this.route = route;
    clock.resetPace();
    for (const state of ['phase', 'crashes'] as const) page.set(state, undefined);
    page.set('scene', route.name);
    world.score = world.follow = undefined;
    world.pan = 0;
    sound.tone(undefined);
    try {
      const scene = make(scope);
      if (scene.race !== world.race) effects.clear();
      world.show(scene.race);
      return scene;
    } catch (error) {
      return this.#recover(route, error);
    }
  }

  #recover({ name }: Route, error: unknown): GameScene {
    const { page, words } = this.#services;
    console.error(error);
    page.alert(words.notices.screenFailed);
    if (name !== 'menu') this.go('menu', {});
    return {};
  }
}
