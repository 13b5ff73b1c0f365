import { BIRDS } from '../../game/progress/birds.ts';
import type { Settings } from '../../game/save/save.ts';
import { toggle } from '../../ui/controls.ts';
import { button, h } from '../../ui/dom.ts';
import { LANGUAGES } from '../../ui/words/languages.ts';
import type { Services } from '../services.ts';

function describe(
  { words, keyLabel }: Services,
  key: keyof Settings,
  value: Settings[keyof Settings],
): string {
  const { options } = words.settings;
  const { list, milliseconds, seconds, number, percent } = words.format;
  if (typeof value === 'boolean') return value ? options.on : options.off;
  if (typeof value === 'object') return list([...value.flap, ...value.pause, ...value.party].map(keyLabel));
  if (key === 'language') return LANGUAGES[value] ?? options.system;
  if (typeof value === 'string') return key === 'name' ? value : options[value as keyof typeof options];
  if (key === 'look') return words.birds.each[(BIRDS[value] ?? BIRDS[0]).id].name;
  if (key === 'partyPlayers') return number(value);
  if (key === 'reactionMs') return milliseconds(value);
  return key === 'scanMs' ? seconds(value / 1000) : percent(value);
}

/** Says that an import is done, and offers each of its settings. A tick applies at once, and can be taken back. */
export function importedView(services: Services, offer: Partial<Settings>, ours: Settings): HTMLElement {
  const words = services.words.settings;
  const done = button(words.done, () => services.go('settings', {}));
  const entries = Object.entries(offer) as [keyof Settings, Settings[keyof Settings]][];
  const choices = entries.map(([key, value]) =>
    toggle(
      words.offered({ setting: words.each[key], value: describe(services, key, value) }),
      JSON.stringify(services.store.settings[key]) === JSON.stringify(value),
      (on) => {
        services.choose({ [key]: on ? value : ours[key] });
        services.reenter();
      },
    ),
  );
  const offering = choices.length ? [h('p', '', words.offer), ...choices, done] : [];
  return h('div', 'stack imported', h('p', 'news', words.imported), ...offering);
}
