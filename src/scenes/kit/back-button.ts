import { goToMenu } from './navigation.ts';
import type { Services } from './services.ts';

const INSIDE = 'inside';

/** Away from the menu, one extra history entry makes the browser's Back go back a screen, or pause a flight. */
export function answerBackButton(services: Services): void {
  const { scenes, loop } = services;
  let guardedAt: string | undefined;

  loop.add(() => {
    if (guardedAt || !scenes.active || scenes.name === 'menu') return false;
    if (history.state !== INSIDE) history.pushState(INSIDE, '');
    guardedAt = location.href;
    return false;
  });

  addEventListener('popstate', ({ state }) => {
    const scene = scenes.active;
    // A change of fragment is a link being followed, and is answered elsewhere.
    const wentBack = state !== INSIDE && guardedAt === location.href;
    guardedAt = undefined;
    loop.start();
    if (!wentBack) return;
    if (scenes.name === 'menu') history.back();
    else if (!scene?.isLive || !scene.pause) scene?.back?.();
    else if (scene.isLive()) scene.pause();
    else goToMenu(services);
  });
}
