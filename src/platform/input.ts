/** A key, finger, mouse or gamepad button going down. */
export interface Press {
  timeStamp: number;
  key?: string;
  /** Across the window, 0…1. */
  x?: number;
  /** Which player's gamepad. */
  pad?: number;
}

export interface InputTarget {
  /** The keys that count as a press; none where the screen takes no presses. */
  pressKeys(): readonly string[] | undefined;
  pauseKeys(): readonly string[];
  press(press: Press): void;
  pause(): void;
  back(): void;
}

const SCROLL_SLACK = 16;
const CONTROLS = 'button,input,textarea,select,label,a';

function closest(event: Event, selector: string): Element | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

export function isOnControl(event: Event): boolean {
  return closest(event, CONTROLS) !== null;
}

export function isTyping(event: Event): boolean {
  return closest(event, 'textarea,[type=text]') !== null;
}

function listenToKeys(target: InputTarget): void {
  const taken = new Set<string>();
  addEventListener('keydown', (event) => {
    const { code, repeat, timeStamp } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // A held key must neither scroll nor work a button that appears under it.
    if (repeat && taken.has(code)) event.preventDefault();
    if (repeat) return;
    // The main button does what a press does, but a press does it on the way down.
    const control = closest(event, `:is(${CONTROLS}):not([data-main])`);
    if (code === 'Escape') target.back();
    else if (isTyping(event)) return;
    else if (target.pauseKeys().includes(code)) target.pause();
    else if (target.pressKeys()?.includes(code) && !(control && /Space|Enter/.test(code))) {
      event.preventDefault();
      taken.add(code);
      target.press({ timeStamp, key: code });
    }
  });
  addEventListener('keyup', (event) => {
    if (taken.delete(event.code)) event.preventDefault();
  });
}

function listenToPointers(target: InputTarget): void {
  let downOnWorld = false;
  const isWorld = (event: PointerEvent): boolean => {
    // With large text a menu may overflow, and then a finger on it means to scroll.
    const menu = closest(event, '.screen:not(.live)');
    const scrolls =
      menu && event.pointerType !== 'mouse' && menu.scrollHeight > menu.clientHeight + SCROLL_SLACK;
    return !scrolls && !closest(event, `${CONTROLS},.panel`) && !!target.pressKeys();
  };
  addEventListener('pointerdown', (event) => {
    downOnWorld = isWorld(event);
    if (downOnWorld && event.button === 0)
      target.press({ timeStamp: event.timeStamp, x: event.clientX / innerWidth });
  });
  // A button that appears under a finger would otherwise get that finger's click, or its focus.
  for (const type of ['click', 'mousedown', 'contextmenu'] as const) {
    addEventListener(
      type,
      (event) => {
        if (!downOnWorld || (type === 'click' && !event.detail)) return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
  }
}

export function listenForInput(target: InputTarget): void {
  listenToKeys(target);
  listenToPointers(target);
}
