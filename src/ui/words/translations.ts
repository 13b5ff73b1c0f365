import type { Messages } from './messages.ts';

const FILES = import.meta.glob<{ default: Messages }>(['./*.json', '!./en.json'], { query: '?messages' });

/** Undefined for English, which needs no download. */
export function downloadTranslation(tag: string): Promise<{ default: Messages }> | undefined {
  return FILES[`./${tag}.json`]?.();
}
