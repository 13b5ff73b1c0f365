import type { Settings } from '../save/save.ts';

export const KEY_ACTIONS = ['flap', 'pause', 'party'] as const;
export type KeyAction = (typeof KEY_ACTIONS)[number];
export type Keys = Settings['keys'];

/** What stops a key from being bound: the browser or the menus need it, or an action has it. */
export function obstacleTo(
  keys: Keys,
  action: KeyAction,
  index: number,
  code: string,
): 'reserved' | KeyAction | undefined {
  if (/^(Control|Alt|Meta|Escape|Tab|Unidentified|$)/.test(code)) return 'reserved';
  if (action === 'pause' && /Space|Enter|Arrow|Shift|Home|End|Page/.test(code)) return 'reserved';
  // Flap and party keys are never in use together, so they may overlap.
  const rivals = action === 'pause' ? KEY_ACTIONS : ([action, 'pause'] as const);
  return rivals.find((rival) =>
    keys[rival].some((key, i) => key === code && (rival !== action || i !== index)),
  );
}

export function rebind(keys: Keys, action: KeyAction, index: number, code: string, printed: string): Keys {
  return {
    ...keys,
    [action]: keys[action].map((key, i) => (i === index ? code : key)),
    printed: { ...keys.printed, [code]: printed },
  };
}
