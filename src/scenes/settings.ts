import { dateOfDay, dayOf } from '../game/dates.ts';
import { Refusal } from '../game/refusal.ts';
import { mergeSaves } from '../game/save/merge.ts';
import { checkFileSize, readSaveFile, writeSaveFile } from '../game/save/save-file.ts';
import { now } from '../platform/browser.ts';
import { download, readText } from '../platform/files.ts';
import { settingsView } from '../ui/settings-view.ts';
import { returnToMenu } from './kit/follow-address.ts';
import { showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'settings'> = (services) => {
  const { store, page, go, choose } = services;
  const back = (): void => returnToMenu(services);
  let left = false;

  async function exportSave(): Promise<void> {
    await store.refresh();
    download(
      new Blob([writeSaveFile(store.save)], { type: 'application/json' }),
      `flappy-flock-${dateOfDay(dayOf(now()))}.json`,
    );
  }

  async function importSave(file: File): Promise<void> {
    try {
      checkFileSize(file.size);
      const imported = readSaveFile(await readText(file));
      store.change((save) => mergeSaves(save, imported));
      if (!left) page.show(view('Save imported. Your records were merged with it.'));
    } catch (error) {
      page.refuse(error instanceof Refusal ? error.message : 'That file could not be read.');
    }
  }

  const view = (news?: string): HTMLElement =>
    settingsView({
      settings: () => store.save.settings,
      choose,
      explain: (clash) => page.refuse(clash),
      tryVolume: () => services.sound?.play('point'),
      lesson: () => go('lesson', {}),
      exportSave,
      importSave,
      back,
      news,
    });
  return { ...showStill(services, view(), back), exit: () => (left = true) };
};
