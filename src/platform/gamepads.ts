export type PadAction = 'press' | 'back' | 'pause' | 'up' | 'down' | 'left' | 'right';

/** By the standard layout's button numbers. */
const BUTTONS: Record<number, PadAction> = {
  0: 'press',
  1: 'back',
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

/** What is held, by a name for the button or stick direction that holds it. */
function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): [string, PadAction][] {
  const held = buttons.flatMap(({ pressed }, i): [string, PadAction][] =>
    pressed && BUTTONS[i] ? [[`${i}`, BUTTONS[i]]] : [],
  );
  if (Math.abs(x) > STICK_THRESHOLD) held.push([`x${x > 0}`, x > 0 ? 'right' : 'left']);
  if (Math.abs(y) > STICK_THRESHOLD) held.push([`y${y > 0}`, y > 0 ? 'down' : 'up']);
  return held;
}

/** Gamepads send no events, so they are polled, but only while one is connected. */
export function listenToGamepads(onAction: (action: PadAction, pad: number) => void): void {
  let wasHeld = new Set<string>();
  let polling = false;
  /** Each player's pad. A pad keeps its seat when another drops out, and a new one takes the first free. */
  const seats: number[] = [];
  const poll = (): void => {
    // Only secure pages have gamepads at all.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const held = new Set<string>();
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
    for (const pad of pads) {
      if (!seats.includes(pad.index)) {
        const free = seats.findIndex((seated) => pads.every(({ index }) => index !== seated));
        seats[free < 0 ? seats.length : free] = pad.index;
      }
      for (const [button, action] of heldOn(pad)) {
        const key = `${pad.index} ${button}`;
        held.add(key);
        if (!wasHeld.has(key)) onAction(action, seats.indexOf(pad.index));
      }
    }
    wasHeld = held;
  };
  addEventListener('gamepadconnected', () => polling || poll());
  poll();
}
