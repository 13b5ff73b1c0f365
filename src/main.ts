import { Clock } from './engine/clock.ts';
import { Loop } from './engine/loop.ts';
import { SceneManager } from './engine/scene-manager.ts';
import { chooseSettings } from './game/save/save.ts';
import { AssetLoader } from './platform/asset-loader.ts';
import { animationFrames, now } from './platform/browser.ts';
import { Installer } from './platform/install.ts';
import { hasStoredSave, SaveStore } from './platform/save-store.ts';
import { loadSheet, type Sheet } from './render/art.ts';
import { Stage } from './render/canvas/stage.ts';
import { World } from './render/world.ts';
import { makerOf } from './scenes/kit/enter-scene.ts';
import { runGame } from './scenes/kit/run-game.ts';
import type { GameScene, Routes, Services } from './scenes/kit/services.ts';
import { enter as menu } from './scenes/menu.ts';
import { enter as play } from './scenes/play.ts';
import { Page } from './ui/page.ts';

/** A file that never comes must not keep the game from starting. */
const PATIENCE_MS = 6000;

const page = new Page();
const loop = new Loop(animationFrames);
const installer = new Installer(() => loop.start());
const loader = new AssetLoader({
  progress: (share) => page.showProgress(share),
  failed: (what, retry) => page.alert(`Could not load ${what}. Check your connection.`, retry),
});
const isReturning = hasStoredSave();

async function start(sheet: Sheet): Promise<void> {
  const store = new SaveStore();
  const world = new World(new Stage(document.getElementById('stage') as HTMLElement), sheet);
  const scenes = new SceneManager<Routes, GameScene>();
  const services: Services = {
    loop,
    clock: new Clock(),
    world,
    page,
    store,
    loader,
    installer,
    scenes,
    go(name, args, transition = 'cut') {
      if (transition === 'cover') services.sound?.play('swoosh');
      scenes.go(name, args, world.reducedMotion ? 'cut' : transition).then(() => loop.start());
    },
    choose: (settings) => store.change(chooseSettings(settings, now().at)),
  };
  const showMenu = (): unknown => scenes.name ?? services.go('menu', {});
  scenes.add({ menu: () => makerOf(services, menu), play: () => makerOf(services, play) });
  runGame(services);

  // A first visit needs nothing more. A save or a fragment does, and then the rest shows the first scene.
  setTimeout(showMenu, PATIENCE_MS);
  if (!location.hash && !(await isReturning)) showMenu();
  await new Promise(requestAnimationFrame);
  loader.loadCode('the rest of the game', async () =>
    (await import('./later.ts')).addTheRest(services, await isReturning),
  );
}

loader.load('the pictures', loadSheet).then(start);
