/** Working the interface without a pointer or a Tab key: for arrow keys, gamepads and single switches. */

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Twenty presses cross any slider, however fine its steps. */
const PRESSES_ACROSS = 20;

function controls(): HTMLElement[] {
  const all = document.querySelectorAll<HTMLElement>('button:enabled,select,input,textarea,canvas[tabindex]');
  return [...all].filter((control) => control.getClientRects().length > 0);
}

export function focusedControl(): HTMLElement | undefined {
  return controls().find((each) => each === document.activeElement);
}

/** In reading order. Unless the player `canType`, text boxes are passed over. */
export function stepFocus(by: 1 | -1, canType = false): void {
  const all = controls().filter(
    (each) => canType || each === document.activeElement || !each.matches('textarea,[type=text]'),
  );
  const from = all.indexOf(document.activeElement as HTMLElement);
  all.at(from < 0 ? Math.min(0, by) : (from + by) % all.length)?.focus();
}

/** To the next row of controls in reading order, and there to the one nearest across. */
function changeRow(from: HTMLElement, by: 1 | -1): void {
  const all = by > 0 ? controls() : controls().reverse();
  const start = all.indexOf(from);
  const others = [...all.slice(start + 1), ...all.slice(0, start)];
  const boxOf = (control: HTMLElement): DOMRect => control.getBoundingClientRect();
  const shareRow = (a: HTMLElement, b: HTMLElement): boolean =>
    Math.abs(boxOf(a).bottom - boxOf(b).bottom) < 16;
  const rest = others.slice(
    Math.max(
      0,
      others.findIndex((each) => !shareRow(each, from)),
    ),
  );
  const rowEnd = rest.findIndex((each) => !shareRow(each, rest[0]));
  const across = (control: HTMLElement): number => Math.abs(boxOf(control).left - boxOf(from).left);
  rest
    .slice(0, rowEnd < 0 ? undefined : rowEnd)
    .sort((a, b) => across(a) - across(b))[0]
    ?.focus();
}

/** Steps a slider or a list, and returns whether the control is one. `data-stride` is a slider's least step. */
function adjust(control: HTMLElement | undefined, by: number, coarse: boolean): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
    tellOfEdit(control);
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    const steps = (Number(control.max) - Number(control.min)) / Number(control.step);
    const stride = Number(control.dataset.stride ?? 1);
    control.stepUp(by * Math.max(stride, coarse ? Math.ceil(steps / PRESSES_ACROSS) : 1));
    // A key can be held, so its `change` waits until it comes up.
    tellOfEdit(control, coarse ? undefined : ['input']);
  } else return false;
  return true;
}

export function tellOfEdit(control: Element, types = ['input', 'change']): void {
  for (const type of types) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Up and down change row. Left and right go along it, or adjust the control. A gamepad neither repeats nor types. */
export function steer(direction: Direction, isGamepad: boolean): void {
  const control = focusedControl();
  const by = direction === 'up' || direction === 'left' ? -1 : 1;
  if (control && (direction === 'up' || direction === 'down')) changeRow(control, by);
  else if (!adjust(control, by, isGamepad)) stepFocus(by, !isGamepad);
}

/** Does the one thing that a control does. A slider at its end starts again. */
export function work(control: HTMLElement): void {
  if (control instanceof HTMLInputElement && control.type === 'range' && control.value === control.max) {
    control.value = control.min;
    tellOfEdit(control);
  } else if (!adjust(control, 1, true)) control.click();
}
