/** Working the interface without a pointer or a Tab key: for gamepads and single switches. */

/** Text fields are left out: whoever comes this way cannot type. */
function controls(): HTMLElement[] {
  const all = document.querySelectorAll<HTMLElement>(
    'button:enabled,select,input:not([type=text]),canvas[tabindex]',
  );
  return [...all].filter((control) => control.getClientRects().length > 0);
}

export function moveFocus(by: number): void {
  const all = controls();
  const from = all.indexOf(document.activeElement as HTMLElement);
  all.at(from < 0 ? Math.min(0, by) : (from + by) % all.length)?.focus({ focusVisible: true });
}

/** Steps a focused slider or list. Returns whether there was one. */
export function adjustFocused(by: number, wrapRound = false): boolean {
  const control = document.activeElement;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    const before = control.value;
    // Twenty presses cross any slider, however fine its steps.
    control.stepUp(by * Math.ceil((Number(control.max) - Number(control.min)) / Number(control.step) / 20));
    if (wrapRound && control.value === before) control.value = control.min;
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Does the one thing that the focused control does. Returns whether a control had the focus. */
export function workFocused(): boolean {
  const control = controls().find((each) => each === document.activeElement);
  if (!adjustFocused(1, true)) control?.click();
  return control !== undefined;
}
