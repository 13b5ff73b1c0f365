import { FULL_SPEED, SLOWEST_SPEED } from '../../game/save/limits.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../game/save/save.ts';
import type { Volume } from '../../platform/sound.ts';
import { choice, type SliderRange, slider, toggle } from '../../ui/controls.ts';
import { button, type Child, h } from '../../ui/dom.ts';
import { nameField } from '../../ui/name-field.ts';
import { panelScreen, section } from '../../ui/screen.ts';
import { LANGUAGES } from '../../ui/words/languages.ts';
import type { Words } from '../../ui/words/words.ts';
import { type KeysModel, keyBindings } from './key-bindings.ts';

export interface SettingsModel extends KeysModel {
  /** A control that this device could do nothing with is left out. */
  can: { sound: boolean; buzz: boolean };
  tryVolume(volume: Volume): void;
  lesson(): void;
  exportSave(): void;
  importSave(file: File): void;
  back(): void;
  news: Child;
}

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

const VOLUME = { min: 0, max: 100, step: 10 };
const SPEED = { min: SLOWEST_SPEED, max: FULL_SPEED, step: 10 };
const SCAN_STEP = { min: 500, max: 5000, step: 500 };

function reactionField({ settings: words, format }: Words, { settings, choose }: SettingsModel): HTMLElement {
  const reading = h(
    'span',
    { className: 'label', role: 'status' },
    format.milliseconds(settings().reactionMs),
  );
  const reset = button(words.resetReaction, () => {
    choose({ reactionMs: DEFAULT_SETTINGS.reactionMs });
    reading.textContent = format.milliseconds(DEFAULT_SETTINGS.reactionMs);
  });
  return h('div', 'field', h('span', '', `${words.each.reactionMs} `, reading), reset);
}

export function settingsView(words: Words, model: SettingsModel): HTMLElement {
  const { choose, can } = model;
  const { each: labels, sections, options } = words.settings;
  const settings = model.settings();
  const flag = (key: KeyOf<boolean>): HTMLElement =>
    toggle(labels[key], settings[key], (on) => choose({ [key]: on }));
  const followsSystem = (key: 'reducedMotion' | 'highContrast' | 'windUps'): HTMLElement =>
    choice(labels[key], options, settings[key], (value) => choose({ [key]: value }));
  const amount = (
    key: KeyOf<number>,
    range: SliderRange,
    describe = words.format.percent,
    then?: () => void,
  ): HTMLElement =>
    slider(labels[key], range, settings[key], describe, (value) => {
      choose({ [key]: value });
      then?.();
    });
  const volume = (key: Volume): HTMLElement =>
    amount(key, VOLUME, words.format.percent, () => model.tryVolume(key));
  const picker = h('input', { type: 'file', hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) model.importSave(picker.files[0]);
    picker.value = '';
  };
  const soundControls = (): HTMLElement[] => [
    flag('muted'),
    volume('effectsVolume'),
    volume('musicVolume'),
    flag('guide'),
    volume('guideVolume'),
    button(words.settings.lesson, model.lesson),
    reactionField(words, model),
  ];

  return panelScreen(
    words.screens.settings,
    words.screens.menu,
    model.back,
    model.news,
    section(
      sections.player,
      nameField(words, settings.name, (name) => choose({ name })),
      choice(labels.language, { '': options.system, ...LANGUAGES }, settings.language, (language) =>
        choose({ language }),
      ),
      amount('speed', SPEED),
      h('p', 'label', words.settings.slowerRuns),
    ),
    section(sections.sound, ...(can.sound ? soundControls() : [h('p', 'label', words.settings.noSound)])),
    section(
      sections.comfort,
      followsSystem('reducedMotion'),
      followsSystem('highContrast'),
      followsSystem('windUps'),
      can.buzz && flag('haptics'),
      flag('scanning'),
      amount('scanMs', SCAN_STEP, (ms) => words.format.seconds(ms / 1000)),
      h('p', 'label', words.settings.aboutScanning),
    ),
    section(sections.keys, ...keyBindings(words.settings, model)),
    section(
      sections.save,
      h(
        'div',
        'row',
        button(words.settings.exportSave, model.exportSave),
        button(words.settings.importSave, () => picker.click()),
      ),
      picker,
    ),
  );
}
