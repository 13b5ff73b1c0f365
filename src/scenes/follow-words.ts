import type { Services } from './services.ts';

/** A `refresh` hook for a screen that keeps its parts while the save changes. It is drawn afresh only for a new language. */
export function followWords(services: Services, refresh?: () => void): () => void {
  const { words } = services;
  return () => (services.words === words ? refresh?.() : services.reenter());
}
