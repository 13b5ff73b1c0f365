/** Takes the game from scene to scene by name, and tells whoever is watching. */

import type { Loop } from '../engine/loop.ts';
import type { Scope, Transition } from '../engine/scene-manager.ts';
import { SceneManager } from '../engine/scene-manager.ts';
import type { Lazy } from '../platform/asset-loader.ts';
import type { Route, Routes } from '../scenes/routes.ts';
import type { BaseServices, GameScene } from '../scenes/services.ts';

type Maker = (scope: Scope) => GameScene;

/** Gives what enters a route's scene, or the parts that must be downloaded first, or the route that this one stands for. */
export type Opener = (route: Route) => Maker | Lazy<unknown>[] | Route;

export class Router {
  route?: Route;
  /** The route last asked for, which differs while the player is on the way there. */
  wanted?: Route;
  readonly scenes: SceneManager<GameScene> = new SceneManager();
  #services: BaseServices;
  #loop: Loop;
  #open: Opener;
  #onFailure: () => void;
  #isStale = false;
  #listeners: ((route: Route, previous?: Route) => void)[] = [];

  /** `onFailure` hears of a scene that threw on entry. */
  constructor(services: BaseServices, loop: Loop, open: Opener, onFailure: () => void) {
    this.#services = services;
    this.#loop = loop;
    this.#open = open;
    this.#onFailure = onFailure;
  }

  /** The scene that the player is on and not about to leave. */
  get stayingOn(): keyof Routes | undefined {
    return this.route === this.wanted ? this.route?.name : undefined;
  }

  /** The scene that takes input. */
  get active(): GameScene | undefined {
    return this.scenes.active;
  }

  /** Whether a bird waits for the player's first press. */
  get isReady(): boolean {
    return this.active?.stance?.() === 'ready';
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
    // The signature ties `args` to `name`, but the compiler cannot carry that into a union.
    const route = { name, args } as Route;
    if (transition === 'cover') this.#services.sound()?.play('swoosh');
    return this.#follow(route, this.#services.world.reducedMotion ? 'cut' : transition);
  }

  reenter(): void {
    if (this.route) this.#follow(this.route, 'cut');
  }

  /** Tells the scene, at the start of the next frame, that the save, the date or the language has changed. */
  refresh(): void {
    this.#isStale = true;
    this.#loop.start();
  }

  /** Returns whether there is more to show. Redrawing a screen would lose a tap that is under way, so that waits. */
  runFrame(seconds: number, isMidTap = false): boolean {
    const [before, previous] = [this.active, this.route];
    if (this.#isStale && !isMidTap && this.stayingOn) {
      this.#isStale = false;
      before?.refresh?.();
    }
    const busy = this.scenes.runFrame(seconds);
    const { active, route } = this;
    if (route && active && active !== before)
      for (const listener of this.#listeners) listener(route, previous);
    return busy || (this.#isStale && isMidTap);
  }

  /** Downloads all that a route needs, without going there. Resolves to whether it all came. */
  async load(route: Route): Promise<boolean> {
    const missing = this.#open(route);
    if (!Array.isArray(missing)) return 'args' in missing ? this.load(missing) : true;
    const parts = await Promise.all(missing.map((part) => part.load()));
    return parts.every(Boolean) && this.load(route);
  }

  /** Of overlapping requests, the latest wins. */
  async #follow(route: Route, transition: Transition): Promise<boolean> {
    this.wanted = route;
    const wasReady = this.isReady;
    let next = this.#open(route);
    if (Array.isArray(next) && (await this.load(route))) next = this.#open(route);
    if (route !== this.wanted) return true;
    // A player who tired of waiting and set off must not lose that run.
    if (wasReady && !this.isReady && this.active?.race?.started) {
      this.wanted = this.route;
      // The scene may have asked because the save had changed, and must then hear of that again.
      this.refresh();
      return true;
    }
    if ('args' in next) return this.#follow(next, transition);
    if (!Array.isArray(next)) this.scenes.swap(this.#enter.bind(this, route, next), transition);
    else if (this.route) this.wanted = this.route;
    else this.go('menu', {});
    this.#loop.start();
    return !Array.isArray(next);
  }

  /** Every scene starts from the same clean slate, so none has to tidy up for the next. */
  #enter(route: Route, make: Maker, scope: Scope): GameScene {
    const { clock, page, world, sound, effects } = this.#services;
    const isNew = this.route !== route;
    // The first scene may be the one that a refused link falls back to, and must keep its message.
    if (this.route && isNew) page.refuse();
    this.route = route;
    this.#isStale = false;
    clock.resetPace();
    for (const state of ['phase', 'crashes', 'followers'] as const) page.set(state, undefined);
    page.set('scene', route.name);
    // A screen that is only drawn again must not cut off what it had to say.
    if (isNew) page.announce('');
    world.score = world.follow = undefined;
    world.pan = 0;
    sound()?.tone(undefined);
    try {
      const scene = make(scope);
      if (scene.race !== world.race) effects()?.clear();
      world.show(scene.race);
      return scene;
    } catch (error) {
      console.error(error);
      this.#onFailure();
      if (route.name !== 'menu') this.go('menu', {});
      return {};
    }
  }
}
