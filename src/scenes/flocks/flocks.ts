import { flockCourses } from '../../game/flock/courses.ts';
import { setRemoved } from '../../game/flock/flock.ts';
import { courseFragmentIn } from '../../platform/address.ts';
import { now } from '../../platform/browser.ts';
import { pastedText } from '../../platform/share.ts';
import { button, fill, h } from '../../ui/dom.ts';
import { door, panelScreen, section } from '../../ui/screen.ts';
import type { Enter } from '../services.ts';
import { flockRow } from './flock-row.ts';
import { takeLink } from './take-link.ts';

const PAGE_LENGTH = 20;

/** Friends: a party on one device, the flocks kept, and a place to paste a link. */
export const enter: Enter<'flocks'> = (services, { removed }) => {
  const { words, store, page, go, backToMenu: back } = services;
  const box = h('textarea', { ariaLabel: words.flocks.linkBox, rows: 3, spellcheck: false });
  const list = h('div', 'stack');
  let shown = PAGE_LENGTH;

  async function open(): Promise<void> {
    const text = box.value.trim() || (await pastedText());
    if (!text) return page.refuse(words.flocks.pasteFirst);
    const address = courseFragmentIn(text);
    if (address) {
      location.hash = address;
      return;
    }
    const flock = await takeLink(services, text);
    if (flock) go('flock', { ...flock, from: 'flocks' });
  }

  function undo(): void {
    if (removed) store.change(setRemoved(removed.course, removed.birds, false, now().at));
    go('flocks', {});
  }

  function showOlder(): void {
    shown += PAGE_LENGTH;
    showList();
    list.querySelectorAll('button')[shown - PAGE_LENGTH].focus();
  }

  function showList(): void {
    const courses = flockCourses(store.save);
    fill(
      list,
      !courses.length && h('p', 'label', words.flocks.none),
      ...courses.slice(0, shown).map((course) => flockRow(services, course)),
      courses.length > shown && button(words.flocks.older, showOlder),
    );
  }

  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    open();
  });
  showList();
  page.show(
    panelScreen(
      words.screens.flocks,
      words.screens.menu,
      back,
      removed &&
        h(
          'div',
          'undo news',
          h('p', { role: 'status' }, words.flocks.removedFlock),
          button(words.flocks.undo, undo),
        ),
      door('party', words.screens.party, () => go('party', {})),
      section(words.flocks.yours, list),
      section(words.flocks.paste, box, button(words.flocks.open, open)),
    ),
  );
  return { back, refresh: showList };
};
