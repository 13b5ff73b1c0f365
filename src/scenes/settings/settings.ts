import { dateOf } from '../../game/calendar/dates.ts';
import { Refusal } from '../../game/input/refusal.ts';
import { importRecords, settingsOnOffer } from '../../game/save/importing.ts';
import { checkFileHead, HEAD_BYTES, readSaveFile, writeSaveFile } from '../../game/save/save-file.ts';
import { hasAudio, now } from '../../platform/browser.ts';
import { canBuzz } from '../../platform/device.ts';
import { download, mayIgnoreDownloads, readText } from '../../platform/files.ts';
import type { Child } from '../../ui/dom.ts';
import { focusedControl } from '../../ui/focus.ts';
import { refusalText } from '../../ui/phrases/refusal.ts';
import type { Enter } from '../services.ts';
import { importedView } from './imported-view.ts';
import { settingsView } from './settings-view.ts';

export const enter: Enter<'settings'> = (services) => {
  const { words, store, page, sound, go, choose, keyLabel, backToMenu: back } = services;
  let news: Child;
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
      const imported = readSaveFile(await readText(file));
      store.change(...importRecords(imported));
      if (hasLeft) return;
      page.refuse();
      news = importedView(services, settingsOnOffer(imported, store.settings), showInPlace, services.reenter);
      show();
    } catch (error) {
      page.refuse(error instanceof Refusal ? refusalText(words, error) : words.settings.unreadable);
    }
  }

  /** The offer of settings keeps its focus while the controls below it catch up. */
  function showInPlace(): void {
    const focused = focusedControl();
    show();
    focused?.focus();
  }

  function show(): void {
    page.show(
      settingsView(words, {
        settings: () => store.settings,
        choose,
        keyLabel,
        explain: (clash) => page.refuse(clash),
        can: { sound: hasAudio(), buzz: canBuzz() },
        tryVolume: () => sound()?.play('point'),
        lesson: () => go('lesson', {}),
        exportSave,
        importSave,
        back,
        news,
      }),
    );
  }

  show();
  return {
    back,
    refresh: () => (news ? showInPlace() : services.reenter()),
    exit: () => (hasLeft = true),
  };
};
