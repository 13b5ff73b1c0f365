import { cleanName, inventName } from '../game/names.ts';
import { button, h } from './dom.ts';

/** The button is there for players who cannot type. */
export function nameField(name: string, onChange: (name: string) => void): HTMLElement {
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
  const invent = button('Invent', () => {
    input.value = inventName(Math.random);
    onChange(input.value);
  });
  return h('div', 'field name', h('label', '', 'Your name', input), invent);
}
