import { FULL_SPEED, SLOWEST_SPEED } from '../game/save/limits.ts';
import type { Settings } from '../game/save/save.ts';
import { choice, percent, slider, toggle } from './controls.ts';
import { button, h } from './dom.ts';
import { type KeysModel, keyBindings } from './key-bindings.ts';
import { nameField } from './name-field.ts';
import { panelScreen, section } from './screen.ts';

export interface SettingsModel extends KeysModel {
  tryVolume(): void;
  lesson(): void;
  exportSave(): void;
  importSave(file: File): void;
  back(): void;
  news?: string;
}

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

const VOLUME = { min: 0, max: 100, step: 10 };
const SYSTEM_OR_CHOSEN = { system: 'System', on: 'On', off: 'Off' };

export function settingsView(model: SettingsModel): HTMLElement {
  const { choose } = model;
  const settings = model.settings();
  const flag = (label: string, key: KeyOf<boolean>): HTMLElement =>
    toggle(label, settings[key], (on) => choose({ [key]: on }));
  const followsSystem = (label: string, key: 'reducedMotion' | 'highContrast'): HTMLElement =>
    choice(label, SYSTEM_OR_CHOSEN, settings[key], (value) => choose({ [key]: value }));
  const picker = h('input', { type: 'file', hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) model.importSave(picker.files[0]);
    picker.value = '';
  };

  return panelScreen(
    'Settings',
    'Menu',
    model.back,
    model.news && h('p', { role: 'status', className: 'news' }, model.news),
    section(
      'Player',
      nameField(settings.name, (name) => choose({ name })),
      slider(
        'Game speed',
        { min: SLOWEST_SPEED, max: FULL_SPEED, step: 10 },
        settings.speed,
        percent,
        (speed) => choose({ speed }),
      ),
      h('p', 'label', 'Slower runs keep records of their own.'),
    ),
    section(
      'Sound',
      flag('Mute', 'muted'),
      slider('Effects volume', VOLUME, settings.effectsVolume, percent, (effectsVolume) => {
        choose({ effectsVolume });
        model.tryVolume();
      }),
      flag('Guide tone', 'guide'),
      slider('Guide volume', VOLUME, settings.guideVolume, percent, (guideVolume) => choose({ guideVolume })),
      button('Learn to fly by ear', model.lesson),
    ),
    section(
      'Comfort',
      followsSystem('Reduced motion', 'reducedMotion'),
      followsSystem('High contrast', 'highContrast'),
      flag('Haptics', 'haptics'),
      flag('One-switch scanning', 'scanning'),
      slider(
        'Scan step',
        { min: 500, max: 5000, step: 500 },
        settings.scanMs,
        (ms) => `${ms / 1000} s`,
        (scanMs) => choose({ scanMs }),
      ),
      h('p', 'label', 'Holding a flap key for 3 s on the menu also turns scanning on.'),
    ),
    section('Keys', ...keyBindings(model)),
    section(
      'Save',
      h(
        'div',
        'row',
        button('Export save', model.exportSave),
        button('Import save', () => picker.click()),
      ),
      picker,
    ),
  );
}
