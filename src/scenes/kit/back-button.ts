import { goToMenu } from './navigation.ts';
import type { Services } from './services.ts';

const OUTSIDE = 'outside';
const INSIDE = 'inside';

/** Away from the menu, one extra history entry makes the browser's Back go back a screen, or pause a flight. */
export function answerBackButton(services: Services): void {
  const { scenes, loop } = services;
  let guarded = false;

  loop.add(() => {
    if (guarded || !scenes.active || scenes.name === 'menu') return false;
    guarded = true;
    if (history.state === INSIDE) return false;
    // The fragment moves up to the new entry, or going back would follow its link again.
    const { href, pathname, search } = location;
    history.replaceState(OUTSIDE, '', pathname + search);
    history.pushState(INSIDE, '', href);
    return false;
  });

  addEventListener('popstate', ({ state }) => {
    const scene = scenes.active;
    guarded = false;
    loop.start();
    // Anything else is a link being followed, and is answered elsewhere.
    if (state !== OUTSIDE) return;
    if (scenes.name === 'menu') history.back();
    else if (!scene?.isLive || !scene.pause) scene?.back?.();
    else if (scene.isLive()) scene.pause();
    else goToMenu(services);
  });
}
