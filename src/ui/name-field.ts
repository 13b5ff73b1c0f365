import { pick } from '../engine/random.ts';
import { cleanName } from '../game/input/names.ts';
import { repeating } from './controls.ts';
import { button, h } from './dom.ts';
import type { Words } from './words/english.ts';

export function inventName({ names }: Words): string {
  return names.invented(pick(Math.random, names.moods), pick(Math.random, names.species));
}

/** The button is there for players who cannot type. */
export function nameField(words: Words, name: string, onChange: (name: string) => void): HTMLElement {
  const input = h('input', {
    type: 'text',
    value: name,
    dir: 'auto',
    spellcheck: false,
    autocomplete: 'off',
  });
  input.oninput = () => onChange(cleanName(input.value));
  input.onchange = () => {
    input.value = cleanName(input.value);
  };
  const invent = button(words.names.invent, () => {
    input.value = inventName(words);
    onChange(input.value);
  });
  return h('div', 'field name', h('label', '', words.settings.each.name, input), repeating(invent));
}
