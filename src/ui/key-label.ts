import type { Keys } from '../game/input/keys.ts';
import type { Words } from './words/words.ts';

/** From a `KeyboardEvent.code`, for a key that has no character on it. */
function keyName({ keyNames }: Words, code: string): string {
  const translated: Record<string, string | undefined> = keyNames;
  return translated[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** A key as it is printed: by the keyboard's layout where the browser tells it, or by what it typed when it was bound. */
export function keyLabel(words: Words, code: string, { printed }: Keys, layout: Keys['printed']): string {
  const character = layout[code] ?? printed[code] ?? '';
  // A digit is known by its digit even where it takes Shift, as on AZERTY.
  if (!/^\S$/u.test(character) || /^(Digit|Numpad)/.test(code)) return keyName(words, code);
  const capital = character.toUpperCase();
  return capital.length === character.length ? capital : character;
}
