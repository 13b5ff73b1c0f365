/** A finger that lands on a slider may be starting a scroll, so the slider waits until it moves along or lifts. */

import { tellOfEdit } from '../../ui/focus.ts';
import { cancel, type Handler } from './input.ts';

const SLIDE_PIXELS = 10;

interface SliderTouch {
  slider: HTMLInputElement;
  start: PointerEvent;
  before: string;
  /** What the browser has tried to set it to. */
  wanted?: string;
  isSliding?: boolean;
}

export function slidersUnderFingers(): Handler {
  let grip: SliderTouch | undefined;

  function holdBack(event: Event): void {
    if (!grip || grip.isSliding || event.target !== grip.slider) return;
    if (event.type === 'input') grip.wanted = grip.slider.value;
    grip.slider.value = grip.before;
    cancel(event);
  }

  function letSlide(held: SliderTouch): void {
    if (held.isSliding) return;
    held.isSliding = true;
    if (held.wanted !== undefined) held.slider.value = held.wanted;
    tellOfEdit(held.slider, ['input']);
  }

  return {
    // A grip that became a scroll is never released, and lasts until the next press.
    down({ pointer, control }) {
      const isSlider = control instanceof HTMLInputElement && control.type === 'range';
      grip =
        isSlider && pointer?.pointerType === 'touch'
          ? { slider: control, start: pointer, before: control.value }
          : undefined;
      return false;
    },
    pointermove(event) {
      const across = Math.abs(event.x - (grip?.start.x ?? event.x));
      if (
        grip?.start.pointerId === event.pointerId &&
        across > SLIDE_PIXELS &&
        across > Math.abs(event.y - grip.start.y)
      )
        letSlide(grip);
    },
    // Only the lift is a `change`, so that a whole drag is one step to undo.
    pointerup({ pointerId }) {
      if (!grip || pointerId !== grip.start.pointerId) return;
      letSlide(grip);
      tellOfEdit(grip.slider, ['change']);
      grip = undefined;
    },
    input: holdBack,
    change: holdBack,
  };
}
