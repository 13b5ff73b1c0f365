import { button, fill, h } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';

/** It asks first, with the focus on the answer that deletes nothing. */
export function emptyButton({ workshop }: Words, empty: () => void): HTMLElement {
  const { question, yes, no } = workshop.emptying;
  const keep = button(no, () => {
    fill(place, ask);
    ask.focus();
  });
  const ask = button(workshop.empty, () => {
    const answers = h(
      'div',
      { className: 'row', role: 'group', ariaLabel: question },
      keep,
      button(yes, empty),
    );
    fill(place, h('p', 'question', question), answers);
    keep.focus();
  });
  const place: HTMLElement = h('div', 'emptying stack', ask);
  return place;
}
