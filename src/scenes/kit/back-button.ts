import { goToMenu } from './navigation.ts';
import type { Services } from './services.ts';

const OUTSIDE = 'outside';
const INSIDE = 'inside';

/** Away from the menu, one extra history entry makes the browser's Back go back a screen, or pause a flight. */
export function answerBackButton(services: Services): void {
  const { scenes, loop } = services;
  let guarded: unknown;
  let address = location.href;

  loop.add(() => {
    if (!scenes.active || scenes.active === guarded) return false;
    guarded = scenes.active;
    address = location.href;
    if (scenes.name === 'menu' || history.state === INSIDE) return false;
    // The fragment moves up to the new entry, or going back would follow its link again.
    history.replaceState(OUTSIDE, '', location.pathname + location.search);
    history.pushState(INSIDE, '', address);
    return false;
  });

  addEventListener('popstate', ({ state }) => {
    const scene = scenes.active;
    guarded = undefined;
    loop.start();
    // Anything else is a link being followed, and is answered elsewhere.
    if (state !== OUTSIDE) return;
    if (scenes.name === 'menu') {
      history.back();
      return;
    }
    history.replaceState(OUTSIDE, '', address);
    if (!scene?.isLive || !scene.pause) scene?.back?.();
    else if (scene.isLive()) scene.pause();
    else goToMenu(services);
  });
}
