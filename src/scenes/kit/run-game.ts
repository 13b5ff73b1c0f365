import { systemDefault, watchAttention, watchWindow } from '../../platform/browser.ts';
import { listenForInput } from '../../platform/input.ts';
import { Iris } from '../../render/iris.ts';
import { fitView } from '../../render/view.ts';
import type { GameScene, Services } from './services.ts';

function applySettings({ store, world, page, loop }: Services): void {
  const apply = (): void => {
    const { reducedMotion, highContrast, scanning } = store.save.settings;
    world.reducedMotion = wantsLessMotion(reducedMotion);
    world.highContrast = wantsContrast(highContrast);
    page.set('contrast', world.highContrast ? 'high' : undefined);
    page.set('scanning', scanning ? '' : undefined);
    loop.start();
  };
  const wantsLessMotion = systemDefault('(prefers-reduced-motion)', apply);
  const wantsContrast = systemDefault('(prefers-contrast:more),(forced-colors:active)', apply);
  store.watch(apply);
}

function routeEvents(services: Services): void {
  const { scenes, store, world, loop } = services;
  const toScene = (act: (scene: GameScene) => void): void => {
    if (scenes.active) act(scenes.active);
    loop.start();
  };
  listenForInput({
    pressKeys: () => scenes.active?.press && (scenes.active.keys ?? store.save.settings.flapKeys),
    pauseKeys: () => store.save.settings.pauseKeys,
    press: (press) => toScene((scene) => scene.press?.(press)),
    pause: () => toScene((scene) => scene.pause?.()),
    back: () => toScene((scene) => scene.back?.()),
  });
  watchAttention(
    () => toScene((scene) => scene.interrupt?.()),
    () => store.refresh(),
  );
  watchWindow((width, height, ratio) => {
    world.stage.view = fitView(width, height, ratio);
    loop.start();
  });
}

function drawFrames(services: Services): void {
  const { loop, clock, scenes, world, page } = services;
  const iris = new Iris(world.stage);
  loop.add(({ seconds, stalled }) => {
    if (stalled) scenes.active?.interrupt?.();
    const gameSeconds = clock.advance(seconds);
    const sceneBusy = scenes.runFrame(seconds);
    const worldBusy = world.draw(gameSeconds, seconds);
    const effectsBusy = services.effects?.draw(gameSeconds, seconds);
    iris.draw(scenes.cover);
    page.set('scene', scenes.name);
    return sceneBusy || worldBusy || (!!effectsBusy && !clock.paused);
  });
}

/** Connects the browser to the scenes. */
export function runGame(services: Services): void {
  applySettings(services);
  routeEvents(services);
  drawFrames(services);
}
