import { pick } from '../engine/random.ts';
import { cleanName, fitName } from '../game/input/names.ts';
import { repeating } from './controls.ts';
import { button, h } from './dom.ts';
import type { Words } from './words/words.ts';

export function inventName({ names }: Words): string {
  const [mood, species] = [names.moods, names.species].map((list) => pick(Math.random, list.split(', ')));
  return names.invented({ mood, species });
}

/** A box for a name or a title. It stops taking letters at the limit, so nothing is cut once it has been typed. */
export function nameInput(value: string, onInput: (name: string) => void): HTMLInputElement {
  const input = h('input', { type: 'text', value, dir: 'auto', spellcheck: false, autocomplete: 'off' });
  const limit = (): void => {
    const caret = input.selectionEnd ?? input.value.length;
    const { text, kept } = fitName(input.value.slice(0, caret), input.value.slice(caret));
    if (text !== input.value) Object.assign(input, { value: text, selectionStart: kept, selectionEnd: kept });
    onInput(cleanName(text));
  };
  // An input method's letters are not the final ones, and changing them would break it off.
  let isComposing = false;
  input.addEventListener('compositionstart', () => (isComposing = true));
  input.addEventListener('compositionend', () => {
    isComposing = false;
    limit();
  });
  input.addEventListener('input', () => (isComposing ? onInput(cleanName(input.value)) : limit()));
  input.addEventListener('change', () => (input.value = cleanName(input.value)));
  return input;
}

/** The button is there for players who cannot type. */
export function nameField(words: Words, name: string, onChange: (name: string) => void): HTMLElement {
  const input = nameInput(name, onChange);
  const invent = button(words.names.invent, () => {
    input.value = inventName(words);
    onChange(input.value);
  });
  return h('div', 'field name', h('label', '', words.settings.each.name, input), repeating(invent));
}
