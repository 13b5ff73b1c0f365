/** Connects the save in memory to storage. */

import { eggsWaiting, layEggs } from '../game/progress/news.ts';
import type { Save } from '../game/save/save.ts';
import { now, watchAttention } from '../platform/browser.ts';
import { askToPersist } from '../platform/device.ts';
import { joinOtherTabs } from '../platform/saves/other-tabs.ts';
import { SaveDatabase } from '../platform/saves/save-database.ts';
import { SaveKeeper } from '../platform/saves/save-keeper.ts';
import type { Services } from '../scenes/services.ts';
import type { Shell } from './shell.ts';

/** Some browsers put the question to the player, so it waits for a result worth keeping and a moment between runs. */
function protectProgress({ services: { store }, router }: Shell): void {
  let asked = false;
  router.watch(({ name }) => {
    if (asked || name !== 'game-over') return;
    const { bests, courses } = store.save;
    asked = Object.values(bests).some(Boolean) || Object.keys(courses).length > 0;
    if (asked) askToPersist();
  });
}

/** However a flight is left, a bird that it unlocked waits as an egg until the player has seen it hatch. */
function watchForUnlocks({ services: { store }, router }: Shell): void {
  let before: (() => Save) | undefined;
  const follow = (): void => {
    const waiting = eggsWaiting(store.save).length;
    if (before) store.change(layEggs(before, now()));
    before = router.route?.name === 'play' ? store.bookmark() : undefined;
    // The screen that follows the flight was drawn a moment too soon to tell of it.
    if (eggsWaiting(store.save).length > waiting && router.route?.name !== 'game-over') router.refresh();
  };
  router.watch(follow);
  follow();
}

export function keepSave(shell: Shell<Services>): SaveKeeper {
  const { store, page, words } = shell.services;
  const database = new SaveDatabase();
  addEventListener('pagehide', () => database.connection.setFrozen(true));
  addEventListener('pageshow', () => database.connection.setFrozen(false));
  // A flight has no use for news, and takes it in with its next write.
  const tellOtherTabs = joinOtherTabs(() => {
    if (!shell.router.active?.stance) keeper.refresh();
  });
  const keeper = new SaveKeeper(store, database, {
    wrote: tellOtherTabs,
    trouble: (trouble) => page.alert(words.storage.trouble[trouble]),
    setAside: (reason) => page.alert(reason === 'save-newer' ? words.storage.newer : words.storage.damaged),
  });
  watchAttention((attending) => {
    if (attending) keeper.refresh();
  });
  protectProgress(shell);
  watchForUnlocks(shell);
  return keeper;
}
