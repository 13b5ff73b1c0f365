import { button, h } from './dom.ts';
import { section } from './screen.ts';

/** A page of rows, and a button for the next page. Nothing is made of the items beyond that. It is false with no items. */
export function pagedList<Item>(
  heading: string,
  more: string,
  pageLength: number,
  items: Iterator<Item>,
  rowOf: (item: Item) => HTMLElement,
): HTMLElement | false {
  let next = items.next();
  if (next.done) return false;
  const rows = h('div', 'stack');
  const addPage = (): HTMLElement => {
    const page: HTMLElement[] = [];
    for (; !next.done && page.length < pageLength; next = items.next()) page.push(rowOf(next.value));
    rows.append(...page);
    moreButton.hidden = !!next.done;
    return page[0];
  };
  const moreButton = button(more, () => {
    const first = addPage();
    (first.querySelector('button') ?? first).focus();
  });
  addPage();
  return section(heading, rows, moreButton);
}
