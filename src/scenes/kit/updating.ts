import { keepUpToDate } from '../../platform/updates.ts';
import type { Services } from './services.ts';

const CHECK_MS = 250;
const LEFT_ALONE_MS = 10_000;

/** Reloads into a new version only where that costs the player nothing. */
export function updateBetweenRuns({ scenes, store }: Services): void {
  let watched: unknown;
  let since = 0;

  function isSafe(): boolean {
    const scene = scenes.active;
    if (scene !== watched) since = Date.now();
    watched = scene;
    const leftAlone = document.hidden || Date.now() - since > LEFT_ALONE_MS;
    return store.keeping && !!scene && (scenes.name === 'menu' || (!!scene.isDisposable && leftAlone));
  }

  async function reloadWhenSafe(): Promise<void> {
    // A read ends only after the writes before it, and the player may move on meanwhile.
    if (isSafe() && (await store.refresh().then(isSafe))) location.reload();
    else setTimeout(reloadWhenSafe, CHECK_MS);
  }

  for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => (since = Date.now()));
  keepUpToDate(reloadWhenSafe);
}
