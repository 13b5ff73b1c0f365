/** Runs in the page. The controls that the arrow keys cannot reach. */
export function unreachableControls() {
  const all = [...document.querySelectorAll('button:enabled, select, input, textarea')].filter(
    (each) => each.offsetWidth,
  );
  // In flight, the countdown included, arrows leave the focus alone.
  if (document.querySelector('[data-state=counting]')) return [];
  const start = document.activeElement;
  const press = (key) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true }),
    );
  press('ArrowDown');
  const reached = new Set([document.activeElement]);
  for (const control of reached) {
    const arrows = control.matches('select, [type=range]')
      ? ['ArrowDown']
      : ['ArrowDown', 'ArrowRight', 'ArrowLeft'];
    // In the Workshop's picture arrows move the stage's parts, and Enter leaves it.
    for (const key of control.matches('.editor canvas') ? ['Enter'] : arrows) {
      control.focus();
      // A toy's own pointer has to reach its edge first.
      for (
        let presses = control.matches('canvas') ? 60 : 1;
        presses && document.activeElement === control;
        presses--
      )
        press(key);
      reached.add(document.activeElement);
    }
  }
  document.activeElement.blur();
  start.focus();
  return all.filter((each) => !reached.has(each)).map((each) => each.outerHTML);
}
