/** The second half of a double press must not undo the first, repeat it, or work whatever has taken its place. */

import { focusedControl } from '../../ui/focus.ts';
import type { Shell } from '../shell.ts';
import { cancel, closest, type Handler, type Signal } from './input.ts';

const DOUBLE_MS = 300;
/** Systems allow a double click this long. */
const DOUBLE_CLICK_MS = 500;
const SAME_SPOT = 24;
const REPEATS = 'input,select,textarea,label,canvas[tabindex],[aria-pressed],[data-repeats]';

export function doublePresses({ router }: Shell): Handler {
  let toggledAt = -Infinity;
  let latestSource = '';
  let first: { click: MouseEvent; at: number; control: Element } | undefined;

  const isRepeat = (control?: Element): boolean => control === first?.control && !!control?.matches(REPEATS);
  const isOnSpot = ({ x, y }: MouseEvent): boolean =>
    !!first && Math.hypot(x - first.click.x, y - first.click.y) < SAME_SPOT;

  function togglesAgain({ intent, timeStamp }: Signal): boolean {
    if (intent !== 'pause' && !(intent === 'escape' && router.active?.escape)) return false;
    if (timeStamp - toggledAt < DOUBLE_MS) return true;
    toggledAt = timeStamp;
    return false;
  }

  function pressesAgain({ source, pointer, control, intent, timeStamp }: Signal): boolean {
    // Another key, or a step of the focus, shows that the next press is a new choice.
    if (source !== latestSource || !(pointer || control || intent === 'press')) first = undefined;
    latestSource = source;
    // A flap is never held back, however soon after a retry.
    if (!first || (intent === 'press' && router.active?.stance?.())) return false;
    const since = timeStamp - first.at;
    // `detail` is 0 for a key, a gamepad or a switch, which aim at nothing but work the focused control.
    if (!first.click.detail) return !(pointer && control) && !isRepeat(focusedControl()) && since < DOUBLE_MS;
    // On a control, a mouse counts its own clicks, by the speed that its owner has set.
    if (!pointer || isRepeat(control) || (control && source === 'mouse')) return false;
    return since < (source === 'mouse' ? DOUBLE_CLICK_MS : DOUBLE_MS) && isOnSpot(pointer);
  }

  return {
    down: (signal) => pressesAgain(signal) || togglesAgain(signal),
    click(click) {
      const control = closest(click, `button,${REPEATS}`);
      if (!control || click.defaultPrevented) return;
      const isEcho = !!first && closest(click, 'label')?.contains(first.control);
      // `down` has already timed a finger's taps.
      if (click.detail > 1 && latestSource === 'mouse' && isOnSpot(click) && !isRepeat(control) && !isEcho)
        cancel(click);
      else first = { click, at: click.timeStamp, control };
    },
  };
}
