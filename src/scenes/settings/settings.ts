import { dateOf } from '../../game/calendar/dates.ts';
import { Refusal } from '../../game/input/refusal.ts';
import { importRecords, settingsOnOffer } from '../../game/save/importing.ts';
import { checkFileHead, HEAD_BYTES, readSaveFile, writeSaveFile } from '../../game/save/save-file.ts';
import { hasAudio, now } from '../../platform/browser.ts';
import { canBuzz } from '../../platform/device.ts';
import { download, mayIgnoreDownloads, readText } from '../../platform/files.ts';
import { refusalText } from '../../ui/phrases/refusal.ts';
import type { Enter } from '../services.ts';
import { importedView } from './imported-view.ts';
import { settingsView } from './settings-view.ts';

/** The screen is drawn again at each change, and tells of an import only once. */
const toldImports = new WeakSet<object>();

export const enter: Enter<'settings'> = (services, { imported }) => {
  const { words, store, page, sound, go, choose, keyLabel, backToMenu: back } = services;

  let hasLeft = false;

  function exportSave(): void {
    download(
      new Blob([writeSaveFile(store.save)], { type: 'application/json' }),
      `flappy-flock-${dateOf(now())}.json`,
    );
    if (!store.hasRead) page.refuse(words.settings.exportedInPart);
    else if (mayIgnoreDownloads()) page.refuse(words.noDownloads);
  }

  async function importSave(file: File): Promise<void> {
    try {
      checkFileHead(await readText(file.slice(0, HEAD_BYTES)), file.size);
      const theirs = readSaveFile(await readText(file));
      store.change(...importRecords(theirs));
      if (hasLeft) return;
      page.refuse();
      go('settings', { imported: { offer: settingsOnOffer(theirs, store.settings), ours: store.settings } });
    } catch (error) {
      page.refuse(error instanceof Refusal ? refusalText(words, error) : words.settings.unreadable);
    }
  }

  page.show(
    settingsView(words, {
      settings: () => store.settings,
      choose,
      keyLabel,
      explain: (clash) => page.refuse(clash),
      can: { sound: hasAudio(), buzz: canBuzz() },
      tryVolume: (volume) => sound()?.sample(volume),
      lesson: () => go('lesson', {}),
      exportSave,
      importSave,
      back,
      news: imported && importedView(services, imported.offer, imported.ours),
    }),
  );
  if (imported && !toldImports.has(imported)) {
    toldImports.add(imported);
    page.announce(words.settings.imported);
  }
  return {
    back,
    refresh: services.reenter,
    exit() {
      hasLeft = true;
      sound()?.recite();
    },
  };
};
