/** Runs in the page. */
export function layoutFaults() {
  for (const pane of document.querySelectorAll('main *')) pane.scrollTop = 0;
  const text = ':is(h1, p):not(.spoken, :has(canvas)), :is(h1, p) > canvas, li, .zones > div';
  const parts = [
    ...document.querySelectorAll(`:is(main, aside) :is(button, input, select, textarea, ${text})`),
  ]
    .map((element) => ({
      element,
      box: element.getBoundingClientRect(),
      isControl: element.matches('button, input, select, textarea'),
      name: element.ariaLabel ?? element.textContent.slice(0, 30),
    }))
    .filter(
      ({ element, box }) => box.width && box.height && getComputedStyle(element).visibility === 'visible',
    );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return parts.flatMap(({ element, box, isControl, name }) => {
    if (box.left < 0 || box.right > innerWidth) return `${name} leaves the window`;
    // What hangs off a button on purpose, as a badge does, is positioned.
    const isFlowing = [...element.children].every((child) => getComputedStyle(child).position === 'static');
    if (
      isFlowing &&
      element.matches('button, p, h1') &&
      element.scrollWidth > element.clientWidth + 4 &&
      getComputedStyle(element).textOverflow !== 'ellipsis'
    )
      return `${name} is cut`;
    if (isControl && Math.min(box.width, box.height) < 43.9) return `${name} is too small`;
    return (
      parts
        .filter((other) => !other.element.contains(element) && !element.contains(other.element))
        // An alert lies over the screen on purpose.
        .filter((other) => other.element.closest('aside') === element.closest('aside'))
        // A tray scrolls, and its parts that are out of view cover nothing.
        .filter((other) => other.element.closest('.tray') === element.closest('.tray'))
        .filter((other) => overlap(box, other.box))
        .map((other) => `${name} overlaps ${other.name}`)
    );
  });
}

/** Runs in the page. Buttons that lie under a notch or the home bar, however far their screen is scrolled. */
export function unsafeButtons() {
  const probe = document.body.appendChild(document.createElement('div'));
  const sides = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`);
  probe.style.cssText = `position:fixed;inset:${sides.join(' ')}`;
  const safe = probe.getBoundingClientRect();
  probe.remove();
  // The map is a picture, which runs to the window's edges.
  return [...document.querySelectorAll('main button:not(.map *)')].flatMap((button) => {
    const { left, right, bottom, height } = button.getBoundingClientRect();
    let toScroll = 0;
    for (let pane = button.parentElement; pane; pane = pane.parentElement)
      if (getComputedStyle(pane).overflowY === 'auto')
        toScroll += pane.scrollHeight - pane.clientHeight - pane.scrollTop;
    const beyond = Math.max(safe.left - left, right - safe.right, bottom - toScroll - safe.bottom);
    return height && beyond > 1 ? `${button.ariaLabel ?? button.textContent} is outside the safe area` : [];
  });
}

/** Runs in the page. Words of the Latin script that run over two lines. */
export function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    const node = texts.currentNode;
    // A name can be any length, and spoken text is never seen.
    if (node.parentElement.closest('.spoken, bdi, textarea')) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        broken.push(`${word} is broken`);
    }
  }
  return broken;
}
