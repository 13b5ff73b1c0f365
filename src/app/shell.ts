/**
 * The app comes in three parts, and each works without the next. The page holds the `Shell`, the menu and a
 * plain flight. `Screens` adds the words and opens every other scene. `Extras` adds the save, sound and effects.
 */

import type { Loop } from '../engine/loop.ts';
import type { Contest } from '../game/attempts/contest.ts';
import type { Terms } from '../game/attempts/terms.ts';
import type { AssetLoader, Lazy } from '../platform/asset-loader.ts';
import type { Sound } from '../platform/sound.ts';
import type { BirdStyle } from '../render/birds.ts';
import type { Lands } from '../render/lands/lands.ts';
import type { Routes, RouteTo } from '../scenes/routes.ts';
import type {
  BaseServices,
  Effects,
  Enter,
  Hud,
  HudSetting,
  MenuDetails,
  Services,
} from '../scenes/services.ts';
import type { Handler, Input } from './input/input.ts';
import type { Opener, Router } from './router.ts';

export interface Shell {
  services: BaseServices;
  loop: Loop;
  loader: AssetLoader;
  router: Router;
  input: Input;
  /** The browser's first offer to install the game, which may come before the code that answers it. */
  installOffer: Promise<Event>;
  screens: Lazy<Screens>;
}

export interface Screens {
  /** With the words of the language that is in use now. */
  services(): Services;
  open(route: RouteTo<Exclude<keyof Routes, 'menu'>>): ReturnType<Opener>;
  termsOf(contest: Contest): Terms;
  /** Resolves once the player's language has loaded, or failed to. */
  languageReady(): Promise<unknown>;
  address: Address;
  /** Draws the lands, the storm and a stage's pieces. */
  lands: Lazy<Lands>;
  extras: Lazy<Extras>;
}

export interface Address {
  /** Resolves once the scene that the address leads to has loaded, or has to wait for a run to end. */
  follow(): Promise<void>;
  /** Notes the gestures that the browser's Back depends on. */
  handler: Handler;
}

export interface Extras {
  /** Resolves once the whole save has been read. */
  saveRead: Promise<unknown>;
  sound: Lazy<Sound | undefined>;
  effects: Effects;
  birdStyle: BirdStyle;
  inputHandlers: Handler[];
  /** The results come with this part, so that they are ready by the first crash. */
  enterResults: Enter<'game-over'>;
  menuDetails(contest: Contest, best: number): MenuDetails;
  createHud(setting: HudSetting): Hud;
}
