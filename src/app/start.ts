/** Builds the parts of the app and joins them. */

import { Display } from '../canvas/display.ts';
import { Clock } from '../engine/clock.ts';
import { Loop } from '../engine/loop.ts';
import { chooseSettings } from '../game/save/save.ts';
import { SaveStore } from '../game/save/save-store.ts';
import { AssetLoader } from '../platform/asset-loader.ts';
import { animationFrames, now } from '../platform/browser.ts';
import { EarlyStorage } from '../platform/saves/early.ts';
import { loadSheet } from '../render/art.ts';
import { World } from '../render/world.ts';
import { enter as play } from '../scenes/flight/play.ts';
import { enter as menu } from '../scenes/menu/menu.ts';
import type { FirstServices } from '../scenes/services.ts';
import { Page } from '../ui/page.ts';
import { ENGLISH_FIRST } from '../ui/words/english-first.ts';
import { openFirstScene } from './first-scene.ts';
import { runFrames } from './frames.ts';
import { Input } from './input/input.ts';
import { Router } from './router.ts';
import type { Shell } from './shell.ts';

const nothing = (): void => {};

export async function start(): Promise<void> {
  // Asked first, so that storage answers while the rest is being built.
  const storage = new EarlyStorage();
  const isReturning = storage.hasSave();
  const installOffer = new Promise<Event>((resolve) => addEventListener('beforeinstallprompt', resolve));
  // If it has yet to arrive, `page.css` hides it.
  document.getElementById('too-old')?.remove();
  const words = { ...ENGLISH_FIRST };
  const page = new Page(words);
  const store = new SaveStore();
  const loop = new Loop(animationFrames);
  const services: FirstServices = {
    words,
    page,
    store,
    clock: new Clock(),
    world: new World(new Display(document.getElementById('stage') as HTMLElement), await loadSheet()),
    sound: { play: nothing, guide: nothing, tone: nothing, wake: nothing, suspend: nothing },
    effects: { cue: nothing, celebrate: nothing, clear: nothing, draw: () => false },
    go: (name, args, transition) => router.go(name, args, transition),
    reenter: () => router.reenter(),
    choose: (settings) => store.change(chooseSettings(settings, now().at)),
  };
  const router = new Router(services, loop);
  const shell: Shell = {
    services,
    loop,
    router,
    installOffer,
    input: new Input(services, router, loop),
    loader: new AssetLoader({
      progress: (share) => page.showProgress(share),
      failed: (fault, retry) => page.alert(words.notices.loadFailed[fault], retry),
    }),
  };
  router.add({
    menu: (args) => (scope) => menu(services, args, scope),
    play: (args) => (scope) => play(services, args, scope),
  });
  runFrames(shell);
  openFirstScene(shell, storage, isReturning);
}
