/** Keeps the words in the player's language. English stands in until another has come, so nothing waits for it. */

import { preferredLocales } from '../platform/device.ts';
import type { Services } from '../scenes/services.ts';
import { set } from '../ui/dom.ts';
import { english } from '../ui/words/english.ts';
import { grammarOf } from '../ui/words/grammar.ts';
import { type Catalogue, chooseLanguage, LANGUAGES } from '../ui/words/languages.ts';
import type { Shell } from './shell.ts';

/** Returns what resolves once the language last asked for is in use, or has failed to load. */
export function followLanguage({ services, router, loader, loop }: Shell<Services>): () => Promise<unknown> {
  const { words, store } = services;
  let chosen = '';
  let wanted = '';
  let loading: Promise<unknown> = Promise.resolve();

  function use(catalogue: Catalogue, lang: string, locale: string): void {
    // The same object, since every part of the game already holds it.
    Object.assign(words, catalogue(grammarOf(locale)));
    document.documentElement.lang = lang;
    for (const [tag, ariaLabel] of Object.entries({
      aside: words.notices.heading,
      progress: words.notices.loading,
    }))
      for (const element of document.querySelectorAll<HTMLElement>(tag)) set(element, { ariaLabel });
  }

  function follow(): void {
    chosen = store.settings.language;
    const { language, locale } = chooseLanguage(chosen, preferredLocales());
    if (locale === wanted) return;
    const isFirst = !wanted;
    wanted = locale;
    if (isFirst) use(english, 'en', language === 'en' ? locale : 'en');
    if (isFirst && language === 'en') return;
    loading = loader.load(LANGUAGES[language].load()).then((catalogue) => {
      if (!catalogue || wanted !== locale) return;
      use(catalogue, language, locale);
      router.refresh();
      loop.start();
    });
  }

  store.watch(() => {
    if (store.settings.language !== chosen) follow();
  });
  addEventListener('languagechange', follow);
  follow();
  return () => loading;
}
