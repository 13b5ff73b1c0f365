import { Clock } from './engine/clock.ts';
import { Loop } from './engine/loop.ts';
import { type SceneMaker, SceneManager } from './engine/scene-manager.ts';
import { chooseSettings } from './game/save/records.ts';
import { AssetLoader } from './platform/asset-loader.ts';
import { animationFrames, now } from './platform/browser.ts';
import { Installer } from './platform/install.ts';
import { SaveStore } from './platform/save-store.ts';
import { loadSheet, type Sheet } from './render/art.ts';
import { Stage } from './render/canvas/stage.ts';
import { World } from './render/world.ts';
import * as gameOver from './scenes/game-over.ts';
import { runGame } from './scenes/kit/run-game.ts';
import type { GameScene, Routes, SceneModule, Services } from './scenes/kit/services.ts';
import * as menu from './scenes/menu.ts';
import * as play from './scenes/play.ts';
import { Page } from './ui/page.ts';

/** Storage that never answers must not keep the game from starting. */
const STORAGE_PATIENCE_MS = 1500;

const page = new Page();
const loop = new Loop(animationFrames);
const store = new SaveStore((message) => page.alert(message));
const installer = new Installer(() => loop.start());
const loader = new AssetLoader({
  progress: (share) => page.showProgress(share),
  failed: (what, retry) => page.alert(`Could not load ${what}. Check your connection.`, retry),
});

function start(sheet: Sheet): void {
  const bind =
    <Args>({ enter }: SceneModule<Args>): SceneMaker<Args, GameScene> =>
    (args, scope) =>
      enter(services, args, scope);
  const lazy =
    <Args>(load: () => Promise<SceneModule<Args>>) =>
    (): Promise<SceneMaker<Args, GameScene>> =>
      loader.loadCode('that screen', load).then(bind);

  const world = new World(new Stage(document.getElementById('stage') as HTMLElement), sheet);
  const scenes = new SceneManager<Routes, GameScene>({
    menu: () => bind(menu),
    play: () => bind(play),
    'game-over': () => bind(gameOver),
    replay: lazy(() => import('./scenes/replay.ts')),
    coach: lazy(() => import('./scenes/coach.ts')),
    share: lazy(() => import('./scenes/share.ts')),
    flock: lazy(() => import('./scenes/flock.ts')),
    flocks: lazy(() => import('./scenes/flocks.ts')),
    daily: lazy(() => import('./scenes/daily.ts')),
    party: lazy(() => import('./scenes/party.ts')),
    'party-round': lazy(() => import('./scenes/party-round.ts')),
    birds: lazy(() => import('./scenes/birds.ts')),
    records: lazy(() => import('./scenes/records.ts')),
    settings: lazy(() => import('./scenes/settings.ts')),
    lesson: lazy(() => import('./scenes/lesson.ts')),
    playground: lazy(() => import('./scenes/playground.ts')),
  });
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
  runGame(services);
}

Promise.all([
  loader.load('the pictures', loadSheet),
  Promise.race([store.refresh(), new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS))]),
]).then(([sheet]) => start(sheet));
