import { flockCourses, standings } from '../game/flock.ts';
import { labelOf } from '../game/save/courses.ts';
import { pastedText } from '../platform/share.ts';
import { button, h } from '../ui/dom.ts';
import { panelScreen, section } from '../ui/screen.ts';
import { courseTitle, plural } from '../ui/words.ts';
import { goToMenu, showStill } from './kit/navigation.ts';
import { openLink } from './kit/open-link.ts';
import type { Enter } from './kit/services.ts';

const PAGE_LENGTH = 20;

/** The flocks kept, and a place to paste a link. */
export const enter: Enter<'flocks'> = (services) => {
  const { store, page, go } = services;
  const back = (): void => goToMenu(services);
  const box = h('textarea', { ariaLabel: 'Flock link', rows: 3, spellcheck: false });
  const open = async (): Promise<void> => {
    const text = box.value.trim() || (await pastedText());
    if (text) await openLink(services, text);
    else page.refuse('Paste a flock link into the box first.');
  };
  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    open();
  });
  const courses = flockCourses(store.save);
  const list = h(
    'div',
    'stack',
    !courses.length && h('p', 'label', 'None yet. Fly, then Share from the results to start one.'),
  );
  const more = button('Older flocks', showMore);

  function showMore(): void {
    const buttons = courses.splice(0, PAGE_LENGTH).map((course) => {
      const birds = standings(store.save, course);
      const summary = h(
        'div',
        'label',
        `${plural(birds.length, 'bird')} · `,
        h('bdi', '', labelOf(birds[0])),
        ` ${birds[0].score}`,
      );
      return h(
        'button',
        { onclick: () => go('flock', { course }) },
        h('bdi', '', courseTitle(course)),
        summary,
      );
    });
    list.append(...buttons);
    more.hidden = !courses.length;
    buttons[0]?.focus();
  }

  showMore();
  const screen = panelScreen(
    'Flocks',
    'Menu',
    back,
    section('Paste a friend’s link', box, button('Open link', open)),
    section('Your flocks', list, more),
  );
  return showStill(services, screen, back);
};
