import { KEY_ACTIONS, type KeyAction, obstacleTo, rebind } from '../../game/input/keys.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../game/save/save.ts';
import { button, h, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';

export interface KeysModel {
  settings(): Settings;
  choose(chosen: Partial<Settings>): void;
  keyLabel(code: string): string;
  explain(clash: string): void;
}

/** A button for each key. Press it, then press the key to use instead. */
export function keyBindings(
  words: Words['settings'],
  { settings, choose, keyLabel, explain }: KeysModel,
): HTMLElement[] {
  const labellers: (() => void)[] = [];

  function bind(action: KeyAction, index: number, code: string, printed: string): void {
    const { keys } = settings();
    const obstacle = obstacleTo(keys, action, index, code);
    const key = keyLabel(code);
    if (obstacle === 'reserved') explain(key ? words.keyReserved({ key }) : words.thatKeyReserved);
    else if (obstacle) explain(words.keyTaken[obstacle]({ key }));
    else choose({ keys: rebind(keys, action, index, code, printed) });
  }

  function keyButton(action: KeyAction, index: number): HTMLElement {
    let held: KeyboardEvent | undefined;
    const showKey = (): void => {
      const name = keyLabel(settings().keys[action][index]);
      held = undefined;
      delete element.dataset.listening;
      set(element, {
        textContent: name,
        ariaLabel: words.key[action]({ place: index + 1, key: name }),
        onkeydown: null,
      });
    };
    const holdKey = (event: KeyboardEvent): void => {
      if (event.code === 'Tab') return;
      event.preventDefault();
      if (!event.repeat) held = event;
    };
    const listen = (): void => {
      element.dataset.listening = '';
      set(element, { textContent: words.pressAKey, ariaLabel: words.pressAKey, onkeydown: holdKey }).focus();
    };
    const element = button('', () => ('listening' in element.dataset ? showKey() : listen()));
    // A key is bound as it comes up, since Shift on its way down may be the start of Shift+Tab.
    element.onkeyup = (event) => {
      if (event.code !== held?.code) return;
      event.preventDefault();
      if (held.key !== 'Escape') bind(action, index, held.code || held.key, held.key);
      showKey();
    };
    element.onblur = showKey;
    labellers.push(showKey);
    showKey();
    return element;
  }

  const rows = KEY_ACTIONS.map((action) =>
    h(
      'div',
      'field',
      words.keyActions[action],
      h('div', 'row', ...settings().keys[action].map((_, index) => keyButton(action, index))),
    ),
  );
  const reset = button(words.resetKeys, () => {
    choose({ keys: DEFAULT_SETTINGS.keys });
    for (const showKey of labellers) showKey();
  });
  return [...rows, reset];
}
