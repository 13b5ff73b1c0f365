import { button, type Child, h } from './dom.ts';

/** A screen that is one scrolling panel, with a heading and a way back. */
export function panelScreen(
  heading: string,
  backLabel: string,
  back: () => void,
  ...children: Child[]
): HTMLElement {
  const panel = h('div', 'panel stack', ...children);
  // A wide window sets stacks side by side.
  panel.classList.toggle('halves', !!panel.querySelector(':scope > .stack + .stack'));
  return h(
    'section',
    'screen dimmed',
    h(
      'div',
      'sheet',
      h('header', '', h('h1', { className: 'outlined big', tabIndex: -1 }, heading), button(backLabel, back)),
      panel,
    ),
  );
}

/** A screen that leaves the world in view, with its controls along the bottom. */
export function barScreen(heading: string, ...children: Child[]): HTMLElement {
  return h(
    'section',
    'screen bar',
    h('div', 'panel stack', h('h1', { className: 'spoken', tabIndex: -1 }, heading), ...children),
  );
}

/** A button that leads from one panel to another screen, with the picture of that name. */
export function door(picture: string, label: string, open: () => void): HTMLElement {
  return button(label, open, `door ${picture}`);
}

export function section(heading: string, ...children: Child[]): HTMLElement {
  return h('div', 'stack', h('h2', '', heading), ...children);
}

/** A line that tells how something went, and is read aloud when it changes. */
export function statusLine(): HTMLElement {
  return h('p', { role: 'status', className: 'status' });
}
