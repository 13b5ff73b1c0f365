/** Builds the parts of the app that are in the page, and joins them. */

import { Display } from '../canvas/display.ts';
import { Clock } from '../engine/clock.ts';
import { Loop } from '../engine/loop.ts';
import { FRESH } from '../game/attempts/fresh.ts';
import { chooseSettings } from '../game/save/save.ts';
import { SaveStore } from '../game/save/save-store.ts';
import type { Lazy } from '../platform/asset-loader.ts';
import { AssetLoader } from '../platform/asset-loader.ts';
import { animationFrames, now } from '../platform/browser.ts';
import { loadSheet } from '../render/art.ts';
import { World } from '../render/world.ts';
import { enter as play } from '../scenes/flight/play.ts';
import { enter as menu } from '../scenes/menu/menu.ts';
import type { BaseServices } from '../scenes/services.ts';
import { Page } from '../ui/page.ts';
import FIRST_WORDS from '../ui/words/en.json?first-messages';
import type { FirstWords } from '../ui/words/messages.ts';
import { openFirstScene, previewSave } from './first-scene.ts';
import { runFrames } from './frames.ts';
import { Input } from './input/input.ts';
import type { Opener } from './router.ts';
import { Router } from './router.ts';
import type { Extras, Screens, Shell } from './shell.ts';

export async function start(): Promise<void> {
  const store = new SaveStore();
  // Asked first, so that storage answers while the page's art is still arriving.
  const preview = previewSave(store);
  const installOffer = new Promise<Event>((resolve) => addEventListener('beforeinstallprompt', resolve));
  // If this notice has yet to arrive, `page.css` hides it.
  document.getElementById('too-old')?.remove();

  const page = new Page(() => words().notices);
  const loop = new Loop(animationFrames);
  const loader = new AssetLoader({
    progress: (share) => page.showProgress(share),
    failed: (fault, retry) => page.alert(words().notices.loadFailed[fault], retry),
  });
  // The screens import the dare's file, and asking for both at once saves a round trip.
  const screens: Lazy<Screens> = loader.lazy(async () =>
    (await Promise.all([import('./screens.ts'), import('./dare.ts')]))[0].startScreens(shell),
  );
  const extras = (): Extras | undefined => screens.value?.extras.value;
  const words = (): FirstWords => screens.value?.services().words ?? FIRST_WORDS;

  const services: BaseServices = {
    page,
    store,
    clock: new Clock(),
    world: new World(new Display(document.getElementById('stage') as HTMLElement), await loadSheet()),
    go: (name, args, transition) => router.go(name, args, transition),
    reenter: () => router.reenter(),
    choose: (settings) => store.change(chooseSettings(settings, now().at)),
    // Only Play can be reached before the screens have come.
    termsOf: (contest) => screens.value?.termsOf(contest) ?? FRESH,
    sound: () => extras()?.sound.value,
    effects: () => extras()?.effects,
    menuDetails: (contest, best) => extras()?.menuDetails(contest, best),
    createHud: (setting) => extras()?.createHud(setting),
  };

  const open: Opener = (route) => {
    if (route.name === 'menu') return (scope) => menu({ ...services, words: words() }, route.args, scope);
    if (screens.value) return screens.value.open(route);
    return route.name === 'play'
      ? (scope) => play({ ...services, words: words() }, route.args, scope)
      : [screens];
  };
  const router: Router = new Router(services, loop, open, () => page.alert(words().notices.screenFailed));
  const input = new Input(services, router, loop, () => extras()?.inputHandlers ?? []);
  const shell: Shell = { services, loop, loader, router, input, installOffer, screens };

  runFrames(shell);
  openFirstScene(shell, preview, words);
}
