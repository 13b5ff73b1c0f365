/** The settings of the chosen gate or piece: a few named ones, and behind them its numbers on one slider. */

import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import { SHAPES } from '../../game/stages/gate.ts';
import { attacksOf, type Fight, giantOf, numbersIn } from '../../game/stages/giants/plans.ts';
import { landPast } from '../../game/stages/pieces/border.ts';
import { LANDS, type Stage } from '../../game/stages/stage.ts';
import {
  adjusted,
  asShown,
  type FieldName,
  fieldsAt,
  type Part,
  partAt,
  reshaped,
  type Spot,
  valuesAt,
} from '../../game/workshop/edits.ts';
import { withAttackToggled } from '../../game/workshop/fights.ts';
import { presetAt, presetsFor } from '../../game/workshop/presets.ts';
import { duplicated } from '../../game/workshop/rows.ts';
import { button, fill, h, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Tray } from './add-tray.ts';

interface Option {
  label: string;
  apply(stage: Stage): Stage;
  /** For an option that is switched on and off, rather than chosen from the rest. */
  isOn?(stage: Stage): boolean;
}

/** What a part is set to, in a word. */
export function settingOf({ workshop, journey }: Words, stage: Stage, spot: Spot): string {
  if (spot.row === 'gates') return workshop.shapes[stage.gates[spot.index].shape ?? 'pipes'];
  const piece = stage.pieces[spot.index];
  if (piece.kind === 'fight') {
    const names = numbersIn(piece).map(
      (number) => workshop.attacks[attacksOf(giantOf(piece))[number - 1].id],
    );
    return names[0] + (names.length > 1 ? ` +${names.length - 1}` : '');
  }
  return piece.kind === 'border'
    ? journey.lands[landPast(piece)]
    : workshop.presets[presetAt(stage, spot) ?? 'custom'];
}

function optionsFor({ workshop, journey }: Words, start: Stage, spot: Spot): Option[] {
  if (spot.row === 'gates')
    return [undefined, ...SHAPES].map((shape) => ({
      label: workshop.shapes[shape ?? 'pipes'],
      apply: (stage) => reshaped(stage, spot.index, shape),
    }));
  const piece = start.pieces[spot.index];
  if (piece.kind === 'border')
    return LANDS.map((land, index) => ({
      label: journey.lands[land],
      apply: (stage) => adjusted(stage, spot, { land: index + 1 }),
    }));
  if (piece.kind === 'fight')
    return attacksOf(giantOf(piece)).map(({ id }, index) => ({
      label: workshop.attacks[id],
      apply: (stage) => withAttackToggled(stage, spot.index, index + 1),
      isOn: ({ pieces }) => numbersIn(pieces[spot.index] as Fight).includes(index + 1),
    }));
  return presetsFor(start, piece).map(([name, values]) => ({
    label: workshop.presets[name],
    apply: (stage) => adjusted(stage, spot, values),
  }));
}

function readingOf({ format }: Words, part: Part, name: FieldName, value: number): string {
  if (name === 'period' || name === 'lead')
    return format.seconds(Math.round((10 * value) / TICKS_PER_SECOND) / 10);
  const isPercent = ['lift', 'speed', 'phase'].includes(name) || (name === 'pull' && part === 'whirlwind');
  return isPercent ? format.percent(value) : format.number(value);
}

export const tuner: Tray = ({ words }, commands, close) => {
  const { workshop } = words;
  const { editor } = commands;
  const spot = editor.chosen ?? { row: 'gates', index: editor.gate };
  const part = partAt(editor.stage, spot);
  const options = optionsFor(words, editor.stage, spot);
  const buttons = options.map(({ label, apply }) =>
    button(label, () => {
      commands.change(apply(editor.stage), spot);
      listFields();
    }),
  );
  const field = h('select', { ariaLabel: workshop.setting, onchange: show });
  const slider = h('input', { type: 'range', step: '1', oninput: slide, onchange: () => commands.commit() });
  /** A screen reader has the same from the slider itself. */
  const reading = h('span', { ariaHidden: 'true' });
  const numbers = h('div', { className: 'tuner', hidden: true }, field, h('div', 'scale', reading, slider));
  const showNumbers = button(workshop.numbers, () => {
    numbers.hidden = false;
    showNumbers.remove();
    field.focus();
  });
  const duplicate = button(workshop.duplicate, () => {
    close();
    commands.insert(duplicated(editor.stage, spot.index, spot.index));
  });

  function listFields(): void {
    fill(
      field,
      ...fieldsAt(editor.stage, spot).map(([value]) => h('option', { value }, workshop.fields[value])),
    );
    show();
  }

  function show(): void {
    const { stage } = editor;
    const setting = settingOf(words, stage, spot);
    for (const [index, each] of buttons.entries())
      set(each, { ariaPressed: `${options[index].isOn?.(stage) ?? options[index].label === setting}` });
    const [name, range] = fieldsAt(stage, spot)[field.selectedIndex];
    const [min, max] = range.map((end) => asShown(name, end)).sort((a, b) => a - b);
    const value = asShown(name, valuesAt(stage, spot)[name] ?? 0);
    reading.textContent = readingOf(words, part, name, value);
    set(slider, { ariaLabel: workshop.fields[name], ariaValueText: reading.textContent });
    set(slider, { min: `${min}`, max: `${max}`, value: `${value}` });
  }

  function slide(): void {
    const name = field.value as FieldName;
    editor.apply(adjusted(editor.stage, spot, { [name]: asShown(name, slider.valueAsNumber) }));
    // Back to where it was, if that would have passed a limit.
    show();
  }

  listFields();
  return h(
    'div',
    { className: 'panel tray tuning stack', role: 'group', ariaLabel: commands.caption },
    h('p', 'label', commands.caption),
    h('div', 'choices presets', ...buttons),
    numbers,
    h(
      'div',
      'choices',
      part !== 'border' && showNumbers,
      part === 'gate' && duplicate,
      button(workshop.done, close),
    ),
  );
};
