/** All that a scene is handed, and all that it hands back. */

import type { CachedCanvas } from '../canvas/cached-canvas.ts';
import type { Clock } from '../engine/clock.ts';
import type { Scene, Scope, Transition } from '../engine/scene-manager.ts';
import type { Contest, LineUp } from '../game/contests/contest.ts';
import type { Race, Racer } from '../game/flight/race.ts';
import type { Refusal } from '../game/input/refusal.ts';
import type { Mode } from '../game/modes/mode.ts';
import type { Events } from '../game/rules/bird-state.ts';
import type { Course } from '../game/rules/course.ts';
import type { Settings } from '../game/save/save.ts';
import type { SaveStore } from '../game/save/save-store.ts';
import type { Sound } from '../platform/sound.ts';
import type { World } from '../render/world.ts';
import type { Page } from '../ui/page.ts';
import type { Words } from '../ui/words/english.ts';
import type { FirstWords } from '../ui/words/english-first.ts';
import type { Result, Routes } from './routes.ts';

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

/** A scene only answers: `app/input` decides which events are meant for it, and every one of them brings a frame. */
export interface GameScene extends Scene {
  /** The race on show, if any. */
  race?: Race;
  /** Without this, the screen takes no presses and keys do what they do on any page. */
  press?(press: Press): void;
  /** The keys that press, where they are not the flap keys. */
  keys?: readonly string[];
  /** While it has a stance, a press is a move in the game, and the main button is one more way to make it. */
  stance?(): 'ready' | 'flying' | undefined;
  /** Whether a press that carries on from a flight is welcome here, as a retry is after a crash. */
  takesLateFlaps?(): boolean;
  pause?(): void;
  back?(): void;
  /** Escape, where it does something other than go back. */
  escape?(): void;
  /** The player has looked away or turned the phone, or the page has stalled. */
  interrupt?(): void;
  /** The save or the date has changed under the scene. */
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

export interface BareMenu {
  element: HTMLElement;
  hero: CachedCanvas;
  contest: Contest;
}

export interface BareFlight {
  race: Race;
  contest: Contest;
  rivals: readonly number[];
  /** The run before, if this one follows straight on. */
  last?: Result;
  view: Record<'element' | 'heading' | 'moreNotes' | 'moreActions', HTMLElement>;
  tween: Scope['tween'];
}

export interface Dressing {
  update(): void;
  exit?(): void;
}

/** What the first screen has. `sound` and `effects` do nothing until they have loaded. */
export interface FirstServices {
  words: FirstWords;
  clock: Clock;
  world: World;
  page: Page;
  store: SaveStore;
  sound: Sound;
  effects: Effects;
  /** Returns what draws a frame of the dressing. */
  dressMenu?(menu: BareMenu): (seconds: number) => void;
  castGhosts?(lineUp: LineUp): Racer[];
  dressFlight?(flight: BareFlight): Dressing;
  /** Resolves to false if the scene could not be loaded. */
  go<Name extends keyof Routes>(name: Name, args: Routes[Name], transition?: Transition): Promise<boolean>;
  /** Enters the present scene afresh, as it was last entered. */
  reenter(): void;
  choose(settings: Partial<Settings>): void;
}

/** What an address needs of the stages, whose rules come with the game's third part. */
export interface Stages {
  /** Every mode, the plain ones too. */
  modes: readonly Mode[];
  numbered(number: number): Course | Refusal;
}

export interface Services extends FirstServices {
  words: Words;
  /** From a side screen: a menu that was opened on a course is still on it. */
  backToMenu(): void;
  /** Nothing, if they could not be loaded. */
  loadStages(): Promise<Stages | undefined>;
  /** For a screen that opens without the stages, once it has one to show. */
  titleOf?(stage: Course): string;
  /** Past the Journey's last stage comes its finale. */
  flyStage(number: number): void;
  /** Call it within the tap that asks for it. */
  share(args: Routes['share']): void;
  /** Only while the game can be installed. */
  install?(): void;
  keyLabel(code: string): string;
  keepAwake(): void;
  framesPerSecond(): number;
}

export type Enter<Name extends keyof Routes, Given = Services> = (
  services: Given,
  args: Routes[Name],
  scope: Scope,
) => GameScene;
