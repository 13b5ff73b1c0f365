import { gateDistance } from '../../game/rules/gates.ts';
import { adjusted, asShown, type FieldName, fieldsAt, partAt, valuesAt } from '../../game/workshop/edits.ts';
import { fill, h, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { EditorCommands } from './editor-commands.ts';
import { toolButton } from './icons.ts';

/** The editor's one slider. It sets any number of the chosen part, and with none chosen it scrolls. */
export class Tuner {
  readonly element: HTMLElement;
  #words: Words['workshop'];
  #commands: EditorCommands;
  #field = h('select', '');
  #slider = h('input', { type: 'range', step: '1' });
  /** A screen reader has the same from the slider itself. */
  #reading = h('span', { ariaHidden: 'true' });
  #remove: HTMLButtonElement;
  #listed = '';

  constructor(words: Words['workshop'], commands: EditorCommands) {
    this.#words = words;
    this.#commands = commands;
    this.#remove = toolButton('remove', words.remove, () => {
      commands.remove();
      this.#slider.focus();
    });
    set(this.#field, { ariaLabel: words.setting, onchange: () => this.show() });
    set(this.#slider, { oninput: () => this.#slide(), onchange: () => commands.commit() });
    const scale = h('div', 'scale', this.#reading, this.#slider);
    this.element = h('div', 'tuner', this.#field, scale, this.#remove);
  }

  show(): void {
    const { scroll, fields: names } = this.#words;
    const { editor, caption } = this.#commands;
    const { stage, chosen, centre } = editor;
    const part = chosen && partAt(stage, chosen);
    this.#field.hidden = this.#remove.hidden = !part;
    if (!chosen || !part) {
      const ends = [0, stage.gates.length - 1].map(gateDistance);
      this.#showSlider(scroll, caption, ends, centre, gateDistance(1) - gateDistance(0));
      this.#reading.textContent = `${scroll} · ${caption}`;
      return;
    }
    const fields = fieldsAt(stage, chosen);
    const listed = `${part} ${fields.length}`;
    if (listed !== this.#listed)
      fill(this.#field, ...fields.map(([value]) => h('option', { value }, names[value])));
    this.#listed = listed;
    this.#remove.disabled = part === 'gate' && stage.gates.length === 1;
    const [name, range] = fields[this.#field.selectedIndex];
    const ends = range.map((end) => asShown(name, end));
    const value = asShown(name, valuesAt(stage, chosen)[name] ?? 0);
    this.#showSlider(names[name], `${value}`, ends, value, 1);
    this.#reading.textContent = `${value}`;
  }

  #showSlider(ariaLabel: string, ariaValueText: string, ends: number[], value: number, stride: number): void {
    const [min, max] = [Math.min(...ends), Math.max(...ends)];
    set(this.#slider, { ariaLabel, ariaValueText, min: `${min}`, max: `${max}`, value: `${value}` });
    this.#slider.dataset.stride = `${stride}`;
  }

  #slide(): void {
    const { editor } = this.#commands;
    const value = this.#slider.valueAsNumber;
    const name = this.#field.value as FieldName;
    if (editor.chosen) editor.apply(adjusted(editor.stage, editor.chosen, { [name]: asShown(name, value) }));
    else this.#commands.scrollTo(value);
    // Back to where it was, if that would have passed a limit.
    this.show();
  }
}
