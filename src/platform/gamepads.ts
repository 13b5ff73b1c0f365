import { optional } from './optional.ts';

export type PadAction = 'press' | 'escape' | 'pause' | 'up' | 'down' | 'left' | 'right';

/** By the standard layout's button numbers. */
const BUTTONS: Record<number, PadAction> = {
  0: 'press',
  1: 'escape',
  2: 'press',
  3: 'press',
  4: 'press',
  5: 'press',
  6: 'press',
  7: 'press',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.6;
/** Some pads report their D-pad as one axis: eight steps clockwise from up at −1 to 1, and past 1 at rest. */
const HAT_STEPS: PadAction[] = ['up', 'up', 'right', 'down', 'down', 'down', 'left', 'up'];
const HAT_AT_REST = 1.1;

/** What is held, by a name for the button or direction that holds it. `hats` gains the axes seen at rest. */
function heldOn({ index, buttons, axes, mapping }: Gamepad, hats: Set<string>): [string, PadAction][] {
  const held = buttons.flatMap(({ pressed }, i): [string, PadAction][] => {
    // Another layout's numbers mean nothing, so each of its buttons is the main one.
    const action = mapping === 'standard' ? BUTTONS[i] : 'press';
    return pressed && action ? [[`${i}`, action]] : [];
  });
  for (const [axis, value] of axes.entries()) {
    const name = `${index} ${axis}`;
    if (value > HAT_AT_REST) hats.add(name);
    else if (hats.has(name)) held.push(['hat', HAT_STEPS[Math.round((value + 1) * 3.5)]]);
    else if (axis === 0 && Math.abs(value) > STICK_THRESHOLD)
      held.push(['stick', value > 0 ? 'right' : 'left']);
    else if (axis === 1 && Math.abs(value) > STICK_THRESHOLD) held.push(['stick', value > 0 ? 'down' : 'up']);
  }
  return held;
}

/** Gamepads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(onAction: (action: PadAction, pad: number) => void): void {
  let wasHeld = new Set<string>();
  let polling = false;
  const hats = new Set<string>();
  /** Each player's pad. A pad keeps its seat when another drops out, and a new one takes the first free. */
  const seats: number[] = [];
  const poll = (): void => {
    const pads = (optional(() => navigator.getGamepads()) ?? []).filter((pad) => pad !== null);
    const held = new Set<string>();
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
    for (const pad of pads) {
      if (!seats.includes(pad.index)) {
        const free = seats.findIndex((seated) => pads.every(({ index }) => index !== seated));
        seats[free < 0 ? seats.length : free] = pad.index;
      }
      for (const [button, action] of heldOn(pad, hats)) {
        const key = `${pad.index} ${button} ${action}`;
        held.add(key);
        if (!wasHeld.has(key)) onAction(action, seats.indexOf(pad.index));
      }
    }
    wasHeld = held;
  };
  addEventListener('gamepadconnected', () => {
    if (!polling) poll();
  });
  poll();
}
