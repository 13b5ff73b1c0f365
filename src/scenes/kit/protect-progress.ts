import type { Services } from './services.ts';

/** Asks the browser never to evict the save. Some put that to the player, so wait for a result worth keeping and a moment between runs. */
export function protectProgress({ scenes, loop, store }: Services): void {
  let asked = false;
  loop.add(() => {
    if (asked || scenes.name !== 'game-over') return false;
    const { bests, days, courses } = store.save;
    asked = Object.values(bests).some(Boolean) || Object.keys({ ...days, ...courses }).length > 0;
    if (asked) navigator.storage?.persist();
    return false;
  });
}
