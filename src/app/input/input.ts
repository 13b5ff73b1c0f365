/**
 * The one owner of input. Each key, finger or button that goes down becomes a signal, which passes the
 * handlers in their order (see `handlers.ts`) and then reaches the scene. A signal that is taken on the
 * way does nothing else: it neither scrolls, zooms, nor clicks whatever appears under it.
 */

import type { Loop } from '../../engine/loop.ts';
import type { BaseServices, Press } from '../../scenes/services.ts';
import type { Direction } from '../../ui/focus.ts';
import type { Router } from '../router.ts';

export interface Signal extends Omit<Press, 'time'> {
  /** A key's code, a kind of pointer, or a gamepad. */
  source: string;
  timeStamp: number;
  intent?: 'press' | 'pause' | 'escape' | 'back' | Direction;
  /** The control that it works unless it is taken. */
  control?: Element;
  pointer?: PointerEvent;
}

const EVENTS = [
  'keydown',
  'keyup',
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'touchstart',
  'touchend',
  'mousedown',
  'contextmenu',
  'click',
  'input',
  'change',
] as const;

/** `down` may change a signal, and returns whether it takes it. The other hooks see the browser's own events. */
export type Handler = { down?(signal: Signal): boolean } & {
  [Type in (typeof EVENTS)[number]]?: (event: WindowEventMap[Type]) => void;
};

/** The elements that take keys themselves: text boxes, and a key button that is being rebound. */
export const TAKES_KEYS = 'textarea,[type=text]:read-write,[data-listening]';
const CONTROLS = 'button,input,textarea,select,label,canvas[tabindex]';
const SCROLL_SLACK = 16;
/** A click comes this soon after the pointer that made it lifts. Assistive tools click without one. */
const CLICK_MS = 400;
const LONGEST_TAP_MS = 1500;

export function closest({ target }: Event, selector: string): Element | undefined {
  return (target instanceof Element && target.closest(selector)) || undefined;
}

export function cancel(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A shortcut belongs to the browser, and a key that is composing a character to the input method. */
export function isForeign(event: KeyboardEvent): boolean {
  const isComposing = event.isComposing || event.keyCode === 229;
  return (
    isComposing || event.ctrlKey || event.altKey || event.metaKey || !!closest(event, '[data-listening]')
  );
}

export class Input {
  #handlers: () => Handler[];
  /** Until when a pointer that went down on a control may still click it. */
  #tapEnds = 0;
  #services: BaseServices;
  #router: Router;
  #loop: Loop;

  constructor(services: BaseServices, router: Router, loop: Loop, handlers: () => Handler[]) {
    this.#handlers = handlers;
    this.#services = services;
    this.#router = router;
    this.#loop = loop;
    const own = { ...this.#keys(), ...this.#pointers() };
    const hear = (event: Event): void => {
      for (const handler of [own, ...handlers()]) handler[event.type as 'input']?.(event as InputEvent);
      if (event.type !== 'pointermove' || (event as PointerEvent).buttons) loop.start();
    };
    for (const type of EVENTS) addEventListener(type, hear, { capture: true, passive: false });
  }

  get isMidTap(): boolean {
    return performance.now() < this.#tapEnds;
  }

  /** Returns whether the signal was taken. */
  send(signal: Signal): boolean {
    const loop = this.#loop;
    const scene = this.#router.active;
    const time = this.#services.clock.timeIn(loop.secondsTo(signal.timeStamp));
    loop.start();
    if (this.#handlers().some((handler) => handler.down?.(signal))) return true;
    const { intent, control } = signal;
    // During a transition the old screen's controls must do nothing.
    if (!scene) return !!(intent || control?.closest('main'));
    if (intent === 'press') scene.press?.({ ...signal, time });
    if (intent === 'pause') scene.pause?.();
    if (intent === 'back') scene.back?.();
    if (intent === 'escape') (scene.escape ?? scene.back)?.();
    return !!intent;
  }

  #keyIntent(event: KeyboardEvent, code: string, control?: Element): Signal['intent'] {
    const scene = this.#router.active;
    const { flap, pause } = this.#services.store.settings.keys;
    if (code === 'Escape') return 'escape';
    if (closest(event, TAKES_KEYS)) return undefined;
    if (scene?.pause && pause.includes(code)) return 'pause';
    const presses = scene?.press && (/Enter/.test(code) || (scene.keys ?? flap).includes(code));
    // The main button does what a press does, but a press does it on the way down.
    return presses && (!control || control.matches('[data-main]')) ? 'press' : undefined;
  }

  #keys(): Handler {
    const taken = new Set<string>();
    return {
      keydown: (event) => {
        if (isForeign(event)) return;
        // A TV remote's keys may have no code.
        const key = event.code || event.key;
        const activates = /Space|Enter/.test(key) && !closest(event, TAKES_KEYS);
        if (event.repeat) {
          if (activates || taken.has(key)) cancel(event);
          return;
        }
        const control = activates ? closest(event, CONTROLS) : undefined;
        const intent = this.#keyIntent(event, key, control);
        taken.delete(key);
        if (!this.send({ source: key, key, control, intent, timeStamp: event.timeStamp })) return;
        taken.add(key);
        cancel(event);
      },
      keyup: (event) => {
        if (taken.delete(event.code || event.key)) event.preventDefault();
      },
    };
  }

  #isOnField(event: PointerEvent, control?: Element): boolean {
    const scene = this.#router.active;
    if (scene?.stance?.()) return !closest(event, 'aside') && (!control || control.matches('[data-main]'));
    // With large text a menu may overflow, and then a finger on it means to scroll.
    const menu = closest(event, '.screen:not(.live)');
    const scrolls =
      menu && event.pointerType !== 'mouse' && menu.scrollHeight > menu.clientHeight + SCROLL_SLACK;
    return !!scene?.press && !control && !scrolls && !closest(event, '.panel');
  }

  #pointers(): Handler {
    let taken = false;
    let pressed: Element | undefined;
    let liftedAt = -Infinity;
    const cancelIfTaken = (event: Event): void => {
      if (taken && event.cancelable) cancel(event);
    };
    return {
      pointerdown: (pointer) => {
        // Inside another page, a cancelled press would leave the keyboard with that page.
        if (!document.hasFocus()) focus();
        const { pointerType: source, timeStamp, clientX, button } = pointer;
        const control = closest(pointer, CONTROLS);
        const onField = this.#isOnField(pointer, control);
        const intent = onField ? 'press' : undefined;
        pressed = control;
        taken = button
          ? onField
          : this.send({ source, timeStamp, intent, control, pointer, x: clientX / innerWidth });
        // Only this keeps quick taps from raising an iPhone's magnifier. The press may have taken the target off
        // the page, and then the window does not hear the touch.
        pointer.target?.addEventListener('touchstart', cancelIfTaken, { passive: false });
        if (taken) pointer.stopPropagation();
        else if (control) this.#tapEnds = timeStamp + LONGEST_TAP_MS;
      },
      pointerup: ({ timeStamp }) => {
        liftedAt = timeStamp;
        this.#tapEnds = Math.min(this.#tapEnds, timeStamp + CLICK_MS);
      },
      pointercancel: () => (this.#tapEnds = 0),
      mousedown: cancelIfTaken,
      contextmenu: cancelIfTaken,
      click: (event) => {
        this.#tapEnds = 0;
        const isByPointer = event.detail > 0 && event.timeStamp - liftedAt < CLICK_MS;
        if (
          isByPointer &&
          (taken || pressed?.isConnected === false || (!pressed && closest(event, 'button')))
        )
          cancel(event);
      },
    };
  }
}
