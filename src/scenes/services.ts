/** All that a scene is handed, and all that it hands back. */

import type { CachedCanvas } from '../canvas/cached-canvas.ts';
import type { Clock } from '../engine/clock.ts';
import type { Scene, Scope, Transition } from '../engine/scene-manager.ts';
import type { Attempt } from '../game/attempts/attempt.ts';
import type { Contest, Result } from '../game/attempts/contest.ts';
import type { Terms } from '../game/attempts/terms.ts';
import type { Race, Racer } from '../game/flight/race.ts';
import type { Events } from '../game/rules/bird-state.ts';
import type { SaveStore } from '../game/save/save-store.ts';
import type { Settings } from '../game/save/schema.ts';
import type { Sound } from '../platform/sound.ts';
import type { World } from '../render/world.ts';
import type { Child } from '../ui/dom.ts';
import type { Page } from '../ui/page.ts';
import type { FirstWords } from '../ui/words/messages.ts';
import type { Words } from '../ui/words/words.ts';
import type { Routes } from './routes.ts';

/** A key, finger, mouse or gamepad button going down. */
export interface Press {
  /** On the game's clock, to a fraction of a frame. */
  time: number;
  key?: string;
  /** Across the window, 0…1. */
  x?: number;
  /** Which player's, where the device says so. */
  seat?: number;
}

/** A scene's hooks. `app/input` decides which events reach them, and draws a frame after each. */
export interface GameScene extends Scene {
  /** The race on show, if any. */
  race?: Race;
  /** Without this, the screen takes no presses and keys do what they do on any page. */
  press?(press: Press): void;
  /** The keys that press, where they are not the flap keys. */
  keys?: readonly string[];
  /** Defined while a press is a flap. The main button is then one more way to flap. */
  stance?(): 'ready' | 'flying' | undefined;
  /** Whether a flap that was meant for the last flight may act here, as a retry does after a crash. */
  takesLateFlaps?(): boolean;
  pause?(): void;
  back?(): void;
  /** Escape, where it does something other than go back. */
  escape?(): void;
  /** The player has looked away, turned the phone or left the page, or the page has stalled. */
  interrupt?(): void;
  /** The save, the date or the language has changed under the scene. */
  refresh?(): void;
}

export interface Effects {
  /** Turns what happened in a step into sound, sparks and a buzz. */
  cue(racer: Racer, events: Events): void;
  /** With a cheer, it is for a bird that is still flying. */
  celebrate(cheer?: string): void;
  clear(): void;
  /** Returns whether anything is still moving. */
  draw(gameSeconds: number, realSeconds: number): boolean;
}

/** What the menu shows of the player and the day. */
export interface MenuDetails {
  badges: Partial<Record<string, Child[]>>;
  captions: Child[];
  followers: Child[];
  medal: Child;
  tree: Child;
  corners: Child[];
  draw(seconds: number, hero: CachedCanvas): void;
}

/** What a heads-up display is told of its flight. */
export interface HudSetting {
  attempt: Attempt;
  /** The flight before, if this one follows straight on. */
  last?: Result;
  view: Record<
    'element' | 'heading' | 'moreNotes' | 'moreActions' | 'pauseActions' | 'pauseAside',
    HTMLElement
  >;
  isFlying(): boolean;
  /** Shows Get ready afresh, at the attempt's present speed. */
  getReady(): void;
  resume(): void;
  /** Ends the flight on purpose, and shows its results. */
  giveUp(): void;
  tween: Scope['tween'];
}

export interface Hud {
  update?(): void;
  /** The bird has crashed on a stage, and now waits at its last gate. */
  restart?(): void;
  exit?(): void;
}

/** What every scene has, from the first frame on. The last four give undefined until they have downloaded. */
export interface BaseServices {
  clock: Clock;
  world: World;
  page: Page;
  store: SaveStore;
  /** Resolves to false if the scene could not be loaded. */
  go<Name extends keyof Routes>(name: Name, args: Routes[Name], transition?: Transition): Promise<boolean>;
  /** Enters the present scene afresh, as it was last entered. */
  reenter(): void;
  choose(settings: Partial<Settings>): void;
  termsOf(contest: Contest): Terms;
  sound(): Sound | undefined;
  effects(): Effects | undefined;
  menuDetails(contest: Contest, best: number): MenuDetails | undefined;
  createHud(setting: HudSetting): Hud | undefined;
}

/** For the menu and the flight, which are in the page itself. */
export interface PageServices extends BaseServices {
  words: FirstWords;
}

export interface Services extends BaseServices {
  words: Words;
  /** From a side screen: a menu that was opened on a course is still on it. */
  backToMenu(): void;
  keyLabel(code: string): string;
  keepAwake(): void;
  requestFrame(): void;
  framesPerSecond(): number;
}

export type Enter<Name extends keyof Routes, Given = Services> = (
  services: Given,
  args: Routes[Name],
  scope: Scope,
) => GameScene;
