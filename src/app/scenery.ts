/** Loads the lands and the storm when they are first needed. */

import { sceneryOf } from '../render/lands/scenery.ts';
import type { Services } from '../scenes/services.ts';
import type { Shell } from './shell.ts';

/** Gives nothing if they are ready, or else resolves to whether they came. */
export type ReadyScenery = () => Promise<boolean> | undefined;

export function sceneryLoader({ services: { world, clock }, loader, loop }: Shell<Services>): ReadyScenery {
  let loading: Promise<boolean> | undefined;
  let isLoaded = false;

  async function load(): Promise<boolean> {
    const lands = await loader.load(
      import('../render/lands/lands.ts').then(({ addLands }) => addLands(world)),
    );
    if (!lands) return false;
    world.scenery = () => sceneryOf(world.race?.course);
    loop.add(({ seconds }) => lands.draw(seconds * clock.rate, seconds) && !clock.paused);
    isLoaded = true;
    return true;
  }

  return () => {
    loading ??= load();
    return isLoaded ? undefined : loading;
  };
}
