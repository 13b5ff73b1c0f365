/** By BCP 47 tag, which also names its catalogue. Each name is in its own language, so that its readers can find it. */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  es: 'Español',
  pt: 'Português',
  fr: 'Français',
  de: 'Deutsch',
  ja: '日本語',
};

/** The language chosen in Settings, or else the first of the browser's that the game has. */
export function chooseLanguage(chosen: string, preferred: readonly string[]): string {
  const candidates = preferred.flatMap((tag) => {
    // This finds the script that a region writes in: `zh-HK` is Traditional.
    const { language, script } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}`, language];
  });
  return [chosen, ...candidates].find((tag) => tag in LANGUAGES) ?? 'en';
}
