import { Refusal } from './refusal.ts';
import type { Settings } from './save/save.ts';

export const KEY_ACTIONS = { flapKeys: 'Flap', pauseKeys: 'Pause', partyKeys: 'Party' };
export type KeyAction = keyof typeof KEY_ACTIONS;

/** From a `KeyboardEvent.code`. */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** Throws a `Refusal` that explains a clash. Flap and party keys are never in use together, so they may overlap. */
export function rebind(
  settings: Settings,
  action: KeyAction,
  index: number,
  code: string,
): Partial<Settings> {
  const name = keyName(code);
  if (
    /^(Control|Alt|Meta|Escape|Tab|Unidentified|$)/.test(code) ||
    (action === 'pauseKeys' && /Space|Enter/.test(code))
  ) {
    throw new Refusal(
      'reserved',
      `${name || 'That key'} is needed by the browser or the menus. Choose another key.`,
    );
  }
  const rivals: KeyAction[] =
    action === 'pauseKeys' ? ['pauseKeys', 'flapKeys', 'partyKeys'] : [action, 'pauseKeys'];
  const taken = rivals.find((rival) =>
    settings[rival].some((key, i) => key === code && !(rival === action && i === index)),
  );
  if (taken)
    throw new Refusal(
      'clash',
      `${name} is already a ${KEY_ACTIONS[taken]} key. Change that one first, or choose another.`,
    );
  return { [action]: settings[action].with(index, code) };
}
