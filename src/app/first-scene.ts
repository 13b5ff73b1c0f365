/** Chooses the first scene, and loads the other parts of the game around that choice. */

import type { SaveStore } from '../game/save/save-store.ts';
import { preferredLocales } from '../platform/browser.ts';
import { optionalAsync } from '../platform/optional.ts';
import { leaveNote, otherNotes, raiseToNotes } from '../platform/saves/notes.ts';
import { RECORD_PREFIX, readFirstRecords } from '../platform/saves/storage.ts';
import { chooseLanguage } from '../ui/words/languages.ts';
import type { FirstWords } from '../ui/words/messages.ts';
import type { Shell } from './shell.ts';

/** After these waits the menu shows anyway. Whatever was late takes effect when it arrives. */
const STORAGE_PATIENCE_MS = 1500;
const CODE_PATIENCE_MS = 6000;

function ifSoon<Answer>(answer: Answer): Promise<Awaited<Answer> | undefined> {
  return Promise.race([
    answer,
    new Promise<undefined>((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS)),
  ]);
}

/** What storage holds: no save, one whose records are up to date, or one with a note or an old version to merge. */
type Stored = 'nothing' | 'records' | 'unmerged';

/** Reads the few records that the menu shows. Resolves to undefined if storage fails. */
export function previewSave(store: SaveStore): Promise<Stored | undefined> {
  return optionalAsync(async () => {
    const { records, firstKey } = await readFirstRecords();
    raiseToNotes(records.counts);
    // The keys of an old version or an old note sort before those of the records.
    const isUnmerged = otherNotes().length || (firstKey && !firstKey.startsWith(RECORD_PREFIX));
    const stored = isUnmerged ? 'unmerged' : firstKey ? 'records' : 'nothing';
    if (!store.isKnown) store.rebase(records, stored === 'nothing');
    return stored;
  });
}

export async function openFirstScene(
  shell: Shell,
  preview: Promise<Stored | undefined>,
  words: () => FirstWords,
): Promise<void> {
  const { router, screens } = shell;
  const { store, page } = shell.services;
  const showMenu = (): unknown => router.wanted ?? router.go('menu', {});
  let dropNotice: (() => void) | undefined;

  // Until the code that writes the save has come, every change is left as a note in case it never does.
  store.watch(() => screens.value?.extras.value ?? leaveNote(store));

  const stored = await ifSoon(preview);
  // Text is hidden until the player's language has loaded. `language.ts` shows it again.
  if (chooseLanguage(store.settings.language, preferredLocales()) !== 'en') page.set('wordless', '');
  if (!location.hash && stored !== 'unmerged') {
    showMenu();
    await new Promise(requestAnimationFrame);
  }

  if (location.hash && stored === 'nothing')
    optionalAsync(async () => (await import('./dare.ts')).showDare(shell));

  const patience = setTimeout(() => {
    if (location.hash) dropNotice = page.alert(words().notices.linkIsLate);
    showMenu();
  }, CODE_PATIENCE_MS);
  const parts = await screens.load();
  try {
    if (!parts) page.set('wordless', undefined);
    // A link's screen compares the friend with the player's own records, so it needs the whole save too.
    else if (stored === 'unmerged' || (location.hash && stored !== 'nothing'))
      await ifSoon((await parts.extras.load())?.saveRead);
    await ifSoon(parts?.languageReady());
    await parts?.address.follow();
  } finally {
    clearTimeout(patience);
    dropNotice?.();
    showMenu();
    parts?.extras.load();
  }
}
