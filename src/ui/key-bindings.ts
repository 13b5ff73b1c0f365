import { KEY_ACTIONS, type KeyAction, keyName, rebind } from '../game/keys.ts';
import { Refusal } from '../game/refusal.ts';
import { EMPTY_SAVE, type Settings } from '../game/save/save.ts';
import { button, h } from './dom.ts';

export interface KeysModel {
  settings(): Settings;
  choose(chosen: Partial<Settings>): void;
  explain(clash: string): void;
}

/** A button for each key. Press it, then press the key to use instead. */
export function keyBindings({ settings, choose, explain }: KeysModel): HTMLElement[] {
  const labellers: (() => void)[] = [];
  const keyButton = (action: KeyAction, index: number): HTMLElement => {
    const showKey = (): void => {
      element.onkeydown = null;
      element.textContent = keyName(settings()[action][index]);
      element.ariaLabel = `${KEY_ACTIONS[action]} key ${index + 1}: ${element.textContent}`;
    };
    const takeKey = (event: KeyboardEvent): void => {
      if (event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      // Or Space, on its way up, would work this button again.
      element.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
      try {
        if (event.code !== 'Escape') choose(rebind(settings(), action, index, event.code));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        explain(error.message);
      }
      showKey();
    };
    const element = button('', () => {
      element.textContent = element.ariaLabel = 'Press a key';
      element.onkeydown = takeKey;
      element.focus();
    });
    element.onblur = showKey;
    labellers.push(showKey);
    showKey();
    return element;
  };
  const rows = (Object.keys(KEY_ACTIONS) as KeyAction[]).map((action) =>
    h(
      'div',
      'field',
      KEY_ACTIONS[action],
      h('div', 'row', ...settings()[action].map((_, index) => keyButton(action, index))),
    ),
  );
  const reset = button('Reset keys', () => {
    const { flapKeys, pauseKeys, partyKeys } = EMPTY_SAVE.settings;
    choose({ flapKeys, pauseKeys, partyKeys });
    for (const showKey of labellers) showKey();
  });
  return [...rows, reset];
}
