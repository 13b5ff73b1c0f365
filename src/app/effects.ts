/** The cues of the race on show, and what the page draws with them. */

import { WIND_UPS } from '../game/pilots/wind-ups.ts';
import { Iris } from '../render/iris.ts';
import { createCues } from '../scenes/cues.ts';
import type { Effects, Services } from '../scenes/services.ts';
import type { Shell } from './shell.ts';

export function createEffects({ services: base, router, screens }: Shell, services: () => Services): Effects {
  const { world, page } = base;
  const iris = new Iris(world.display);
  const cues = createCues(
    base,
    () => services().words,
    () => screens.value?.lands.value,
  );
  let flockShown: number | undefined;

  function showFlock(): void {
    const { race } = world;
    const flying = race && WIND_UPS - (race.outflown ?? WIND_UPS);
    if (flying !== flockShown) page.set('flock', flying);
    flockShown = flying;
  }

  // Safari may empty canvases in the background, and does not say so as other browsers do.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    for (const canvas of document.querySelectorAll('canvas'))
      canvas.dispatchEvent(new Event('contextrestored'));
  });

  return {
    ...cues,
    draw(gameSeconds, realSeconds) {
      iris.draw(router.scenes.cover);
      showFlock();
      return cues.draw(gameSeconds, realSeconds);
    },
  };
}
