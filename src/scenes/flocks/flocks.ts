import { flockCourses } from '../../game/flock/courses.ts';
import { setRemoved } from '../../game/flock/flock.ts';
import { friendsOf } from '../../game/flock/friends.ts';
import { tallies } from '../../game/flock/tally.ts';
import { weekTable } from '../../game/flock/week.ts';
import { courseFragmentIn } from '../../platform/address.ts';
import { now } from '../../platform/browser.ts';
import { pastedText } from '../../platform/share.ts';
import { button, fill, h } from '../../ui/dom.ts';
import { pagedList } from '../../ui/paged-list.ts';
import { door, panelScreen, section } from '../../ui/screen.ts';
import { followWords } from '../follow-words.ts';
import type { Enter } from '../services.ts';
import { flockRow } from './flock-row.ts';
import { friendRow } from './friend-row.ts';
import { weekRows } from './roster-view.ts';
import { takeLink } from './take-link.ts';

/** Few, so that the flocks stay within reach. */
const FRIENDS_A_PAGE = 6;
const FLOCKS_A_PAGE = 20;

/** Friends: a party on one device, the people, this week's table, the flocks kept, and a place to paste a link. */
export const enter: Enter<'flocks'> = (services, { removed }) => {
  const { words, store, page, go, backToMenu: back } = services;
  const box = h('textarea', { ariaLabel: words.flocks.linkBox, rows: 3, spellcheck: false });
  const lists = h('div', 'stack');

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

  function showLists(): void {
    const { save } = store;
    const { flocks } = words;
    const [courses, tallyOf, week] = [flockCourses(save), tallies(save), weekTable(save, now())];
    const friends = friendsOf(save, courses, now().at);
    fill(
      lists,
      pagedList(flocks.people, words.share.more, FRIENDS_A_PAGE, friends.values(), (friend) =>
        friendRow(services, friend, tallyOf.get(friend.bird.tag)),
      ),
      week.length > 0 &&
        section(flocks.week, h('ol', 'list', ...weekRows(services, week)), h('p', 'label', flocks.points)),
      pagedList(flocks.yours, flocks.older, FLOCKS_A_PAGE, courses.values(), (course) =>
        flockRow(services, course),
      ) || section(flocks.yours, h('p', 'label', flocks.none)),
    );
  }

  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    open();
  });
  showLists();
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
      lists,
      section(words.flocks.paste, box, button(words.flocks.open, open)),
    ),
  );
  return { back, refresh: followWords(services, showLists) };
};
