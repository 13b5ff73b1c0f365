/** Draws each frame, and asks for one whenever the window or the save changes. */

import { BIRD_START_Y, BIRD_X, GROUND_Y } from '../game/rules/constants.ts';
import { systemDefault, watchAttention, watchSize } from '../platform/browser.ts';
import { ART_PIXEL, fitView } from '../render/view.ts';
import type { Shell } from './shell.ts';

/** In pixels of the interface: the height that its screens are designed for. */
const SHORTEST_SCREEN = 284;

function followSave({ services: { store, world, page }, router, loop }: Shell): void {
  const apply = (): void => {
    const { reducedMotion, highContrast, scanning } = store.settings;
    world.reducedMotion = wantsLessMotion(reducedMotion);
    world.highContrast = wantsContrast(highContrast);
    page.set('contrast', world.highContrast ? 'high' : undefined);
    page.set('motion', world.reducedMotion ? 'reduced' : undefined);
    page.set('scanning', scanning ? '' : undefined);
    loop.start();
  };
  const wantsLessMotion = systemDefault('(prefers-reduced-motion)', apply);
  const wantsContrast = systemDefault('(prefers-contrast:more),(forced-colors:active)', apply);
  store.watch((isFromStorage) => {
    if (isFromStorage) router.refresh();
    apply();
  });
  apply();
}

function followWindow({ services: { world }, router, loop }: Shell): void {
  const { display } = world;
  let [lastWidth, lastHeight] = [0, 0];
  watchAttention((attending) => {
    if (!attending) router.active?.interrupt?.();
    loop.start();
  });
  watchSize(display.root, (width, height, ratio) => {
    // The phone was turned, folded or split. A toolbar that comes or goes changes only the height, and by less.
    if (width !== lastWidth || Math.abs(height - lastHeight) > height / 4) router.active?.interrupt?.();
    [lastWidth, lastHeight] = [width, height];
    display.view = fitView(width, height, ratio);
    const { left, top, scale } = display.view;
    // The styles lay the interface on the art's grid, and around the bird.
    const places = {
      art: ART_PIXEL,
      // The interface's pixel is the art's, unless a smaller one is needed for every screen to fit.
      ui: Math.min(ART_PIXEL, Math.floor((height * ratio) / SHORTEST_SCREEN) / ratio / scale),
      'bird-x': BIRD_X - left,
      'bird-y': BIRD_START_Y - top,
      'ground-y': GROUND_Y - top,
    };
    for (const [name, length] of Object.entries(places))
      document.documentElement.style.setProperty(`--${name}`, `${length * scale}px`);
    loop.start();
  });
}

export function runFrames(shell: Shell): void {
  const { services, router, loop, input, screens } = shell;
  const { clock, world } = services;
  followSave(shell);
  followWindow(shell);
  loop.add(({ seconds, stalled }) => {
    if (stalled) router.active?.interrupt?.();
    const gameSeconds = clock.advance(seconds);
    const sceneBusy = router.runFrame(seconds, input.isMidTap);
    const [lands, extras] = [screens.value?.lands.value, screens.value?.extras.value];
    const worldBusy = world.draw(
      gameSeconds,
      seconds,
      lands?.sceneryOf(world.race?.course),
      extras?.birdStyle,
    );
    const layersBusy = [extras?.effects, lands].map((layer) => layer?.draw(gameSeconds, seconds));
    return sceneBusy || worldBusy || (layersBusy.includes(true) && !clock.paused);
  });
}
