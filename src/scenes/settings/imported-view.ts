import { BIRDS } from '../../game/progress/birds.ts';
import type { Settings } from '../../game/save/save.ts';
import { toggle } from '../../ui/controls.ts';
import { button, h } from '../../ui/dom.ts';
import { LANGUAGE_NAMES } from '../../ui/words/languages.ts';
import type { Services } from '../services.ts';

function describe(
  { words, keyLabel }: Services,
  key: keyof Settings,
  value: Settings[keyof Settings],
): string {
  const { options, list, milliseconds, seconds } = words.settings;
  if (typeof value === 'boolean') return value ? options.on : options.off;
  if (typeof value === 'object') return list([...value.flap, ...value.pause, ...value.party].map(keyLabel));
  if (key === 'language') return LANGUAGE_NAMES[value] ?? options.system;
  if (typeof value === 'string') return key === 'name' ? value : options[value as keyof typeof options];
  if (key === 'look') return words.birds.each[(BIRDS[value] ?? BIRDS[0]).id].name;
  if (key === 'partyPlayers') return words.number(value);
  if (key === 'reactionMs') return milliseconds(value);
  return key === 'scanMs' ? seconds(value) : words.percent(value);
}

/** Says that an import is done, and offers each of its settings, none of them ticked. */
export function importedView(
  services: Services,
  offer: Partial<Settings>,
  onDone: (agreed: Partial<Settings>) => void,
): HTMLElement {
  const words = services.words.settings;
  const ticked = new Set<string>();
  const entries = Object.entries(offer) as [keyof Settings, Settings[keyof Settings]][];
  const choices = entries.map(([key, value]) =>
    toggle(words.offered(words.each[key], describe(services, key, value)), false, (on) =>
      on ? ticked.add(key) : ticked.delete(key),
    ),
  );
  const done = (): void => onDone(Object.fromEntries(entries.filter(([key]) => ticked.has(key))));
  const offering = choices.length ? [h('p', '', words.offer), ...choices, button(words.done, done)] : [];
  return h(
    'div',
    'stack imported',
    h('p', { role: 'status', className: 'news' }, words.imported),
    ...offering,
  );
}
