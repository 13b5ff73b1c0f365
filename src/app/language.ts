/** Keeps the words in the player's language. English stands in while another loads. */

import { preferredLocales } from '../platform/browser.ts';
import english from '../ui/words/en.json?messages';
import { chooseLanguage } from '../ui/words/languages.ts';
import { downloadTranslation } from '../ui/words/translations.ts';
import type { Words } from '../ui/words/words.ts';
import { createWords } from '../ui/words/words.ts';
import type { Shell } from './shell.ts';

export interface Language {
  words(): Words;
  /** Resolves once the language last asked for is in use, or has failed to load. */
  ready(): Promise<unknown>;
}

export function followLanguage({ services: { store, page }, router, loader }: Shell): Language {
  let words = createWords(english, 'en', preferredLocales());
  let chosen = '';
  let wanted = 'en';
  let loading: Promise<unknown> = Promise.resolve();

  async function use(tag: string): Promise<void> {
    wanted = tag;
    const download = downloadTranslation(tag);
    const catalogue = download ? await loader.load(download) : { default: english };
    if (wanted !== tag) return;
    if (catalogue) {
      words = createWords(catalogue.default, tag, preferredLocales());
      document.documentElement.lang = tag;
    }
    page.set('wordless', undefined);
    router.refresh();
  }

  function follow(): void {
    chosen = store.settings.language;
    const tag = chooseLanguage(chosen, preferredLocales());
    if (tag !== wanted) loading = use(tag);
    else if (tag === 'en') page.set('wordless', undefined);
  }

  store.watch(() => store.settings.language === chosen || follow());
  addEventListener('languagechange', follow);
  follow();
  return { words: () => words, ready: () => loading };
}
