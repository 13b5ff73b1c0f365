/** The second half of a double press must not undo the first, repeat it, or work whatever has taken its place. */

import { DOUBLE_PRESS_MS, isDoubleTap, isSameSpot } from '../../game/input/press-timing.ts';
import { focusedControl } from '../../ui/focus.ts';
import type { Shell } from '../shell.ts';
import { cancel, closest, type Handler, type Signal } from './input.ts';

const REPEATS = 'input,select,textarea,label,canvas[tabindex],[aria-pressed],[data-repeats]';

export function doublePresses({ router }: Shell): Handler {
  let toggledAt = -Infinity;
  let latestSource = '';
  let first: { click: MouseEvent; at: number; control: Element } | undefined;
  /** The latest press, if it may have led to Get ready or worked a button there. */
  let opening: Signal | undefined;

  const isRepeat = (control?: Element): boolean => control === first?.control && !!control?.matches(REPEATS);

  function togglesAgain({ intent, timeStamp }: Signal): boolean {
    if (intent !== 'pause' && !(intent === 'escape' && router.active?.escape)) return false;
    if (timeStamp - toggledAt < DOUBLE_PRESS_MS) return true;
    toggledAt = timeStamp;
    return false;
  }

  /** A flap on the heels of a button would start a run that nobody is ready for. A retry's next flap is never held back. */
  function flapsTooSoon(signal: Signal): boolean {
    const { source, pointer, control, intent, timeStamp } = signal;
    const scene = router.active;
    const stance = scene?.stance?.();
    if (!scene) return false;
    const before = opening;
    const mayOpen = stance ? control && !intent : pointer && (control || !scene.takesLateFlaps?.());
    opening = mayOpen ? signal : undefined;
    if (stance !== 'ready' || before?.source !== source) return false;
    const since = timeStamp - before.timeStamp;
    return before.pointer && pointer
      ? isDoubleTap(before.pointer, pointer, since, false)
      : since < DOUBLE_PRESS_MS;
  }

  function pressesAgain({ source, pointer, control, intent, timeStamp }: Signal): boolean {
    // Another key, or a step of the focus, shows that the next press is a new choice.
    if (source !== latestSource || !(pointer || control || intent === 'press')) first = undefined;
    latestSource = source;

    if (!first || (intent === 'press' && router.active?.stance?.())) return false;
    const since = timeStamp - first.at;
    // `detail` is 0 for a key, a gamepad or a switch, which aim at nothing but work the focused control.
    if (!first.click.detail)
      return !(pointer && control) && !isRepeat(focusedControl()) && since < DOUBLE_PRESS_MS;
    // On a control, a mouse counts its own clicks, by the speed that its owner has set.
    if (!pointer || isRepeat(control) || (control && source === 'mouse')) return false;
    return isDoubleTap(first.click, pointer, since, source === 'mouse');
  }

  return {
    down: (signal) => flapsTooSoon(signal) || pressesAgain(signal) || togglesAgain(signal),
    click(click) {
      const control = closest(click, `button,${REPEATS}`);
      if (!control || click.defaultPrevented) return;
      const isClickFromLabel = !!first && closest(click, 'label')?.contains(first.control);
      // `down` has already timed a finger's taps.
      const isDoubleClick =
        click.detail > 1 && latestSource === 'mouse' && !!first && isSameSpot(first.click, click);
      if (isDoubleClick && !isRepeat(control) && !isClickFromLabel) cancel(click);
      else first = { click, at: click.timeStamp, control };
    },
  };
}
