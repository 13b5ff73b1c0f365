import type { Clock } from '../../engine/clock.ts';
import type { Loop } from '../../engine/loop.ts';
import type { Scene, SceneManager, Scope, Transition } from '../../engine/scene-manager.ts';
import type { Advice } from '../../game/coach.ts';
import type { Contest } from '../../game/contests/contest.ts';
import type { Course } from '../../game/course.ts';
import type { Flyer } from '../../game/flyer.ts';
import type { Race, Racer } from '../../game/race.ts';
import type { Events, Run } from '../../game/run.ts';
import type { Save, Settings } from '../../game/save/save.ts';
import type { AssetLoader } from '../../platform/asset-loader.ts';
import type { Press } from '../../platform/input.ts';
import type { Installer } from '../../platform/install.ts';
import type { SaveStore } from '../../platform/save-store.ts';
import type { Sound } from '../../platform/sound.ts';
import type { Effects } from '../../render/effects/effects.ts';
import type { World } from '../../render/world.ts';
import type { Page } from '../../ui/page.ts';

export interface Result {
  contest: Contest;
  race: Race;
  flyer: Flyer;
  /** The run as it ended. The flyer's own moves about in a replay. */
  run: Run;
  rivals: number[];
  record: boolean;
  /** The save as it was before the run, to tell what the run unlocked. */
  before: Save;
  /** The contest's caveat as it stood at the first flap. */
  caveat?: string;
  /** After practice, the result of the run that was practised. */
  real?: Result;
}

/** Every scene's name, and what it is entered with. */
export interface Routes {
  menu: { fixed?: Contest };
  play: { contest: Contest; last?: Result };
  'game-over': { result: Result; seen?: boolean };
  replay: { result: Result; rest?: boolean };
  coach: { result: Result; advice: Advice };
  share: { course: Course; result?: Result };
  flock: { course: Course; note?: string };
  flocks: object;
  daily: object;
  party: object;
  'party-round': { wins: number[]; course?: Course };
  birds: object;
  records: object;
  settings: object;
  lesson: object;
  playground: object;
}

export interface GameScene extends Scene {
  /** Without this, the screen takes no presses and keys do what they do on any page. */
  press?(press: Press): void;
  /** The keys that press, where they are not the flap keys. */
  keys?: readonly string[];
  /** Whether a press now is a move in the game, rather than a choice in a menu. */
  isLive?(): boolean;
  /** Whether a reload here would lose nothing that the player might want. */
  isDisposable?: boolean;
  pause?(): void;
  back?(): void;
  /** The player has looked away, or the page has stalled. */
  interrupt?(): void;
}

export interface Services {
  loop: Loop;
  clock: Clock;
  world: World;
  page: Page;
  store: SaveStore;
  loader: AssetLoader;
  installer: Installer;
  scenes: SceneManager<Routes, GameScene>;
  go<Name extends keyof Routes>(name: Name, args: Routes[Name], transition?: Transition): void;
  choose(settings: Partial<Settings>): void;
  /** These arrive after the first screen, and the game plays without them. */
  sound?: Sound;
  effects?: Effects;
  cue?(racer: Racer, events: Events): void;
}

export type EnterWith<Args> = (services: Services, args: Args, scope: Scope) => GameScene;
export type Enter<Name extends keyof Routes> = EnterWith<Routes[Name]>;
