/** Connects the save in memory to storage. */

import { watchAttention } from '../platform/browser.ts';
import { askToPersist } from '../platform/device.ts';
import { leaveNote } from '../platform/saves/notes.ts';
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
    const { bests, courses, dailies } = store.save;
    asked = Object.values(bests).some(Boolean) || Object.keys({ ...courses, ...dailies }).length > 0;
    if (asked) askToPersist();
  });
}

export function keepSave(shell: Shell, services: () => Services): SaveKeeper {
  const { store, page } = shell.services;
  const database = new SaveDatabase();
  addEventListener('pagehide', () => database.connection.setFrozen(true));
  addEventListener('pageshow', () => database.connection.setFrozen(false));
  // Reading the save could drop a frame, so during a flight it waits for the next write.
  const tellOtherTabs = joinOtherTabs(() => {
    if (shell.router.active?.stance?.() !== 'flying') keeper.refresh();
  });
  let isFailing = false;
  const keeper = new SaveKeeper(store, database, {
    wrote() {
      isFailing = false;
      if (!store.unwritten.length) leaveNote(store);
      tellOtherTabs();
    },
    trouble(trouble) {
      isFailing = true;
      leaveNote(store);
      return page.alert(services().words.storage.trouble[trouble]);
    },
    setAside: (reason) => page.alert(services().words.storage[reason === 'save-newer' ? 'newer' : 'damaged']),
  });
  // A phone may kill a page with no further event, once it is hidden or even before.
  watchAttention((attending) => (attending ? keeper.refresh() : leaveNote(store)));
  store.watch(() => isFailing && leaveNote(store));
  protectProgress(shell);

  return keeper;
}
