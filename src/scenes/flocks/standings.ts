import { contestOn } from '../../game/attempts/choosing.ts';
import { flockOn, removedFrom, removeFlock, setRemoved } from '../../game/flock/flock.ts';
import { type Standing, standings } from '../../game/flock/standings.ts';
import { MOST_BIRDS } from '../../game/save/limits.ts';
import { bestFirst } from '../../game/save/merge.ts';
import { now } from '../../platform/browser.ts';
import { button, fill, h } from '../../ui/dom.ts';
import { contestTitle } from '../../ui/phrases/course-title.ts';
import { panelScreen } from '../../ui/screen.ts';
import { followWords } from '../follow-words.ts';
import type { Enter } from '../services.ts';
import { editableRow, rankedRows } from './roster-view.ts';

const PAGE_LENGTH = 40;

const isOther = ({ whose }: Standing): boolean => whose !== 'own';

/** One course's birds, to look over or to thin out. */
export const enter: Enter<'standings'> = (services, { course, from }) => {
  const { words, store, page, go } = services;
  const back = (): unknown => go('flock', { course, from });
  const list = h('ol', { ariaLabel: words.flocks.standings });
  const notes = h('div', 'stack label');
  const edit = button('', () => {
    isEditing = !isEditing;
    show();
  });
  const more = button(words.flocks.moreBirds, () => {
    shown += PAGE_LENGTH;
    show();
  });
  const removeAll = button(words.flocks.removeFlock, () => {
    const birds = flockOn(store.save, course);
    store.change(removeFlock(course, birds, now().at));
    go('flocks', { removed: { course, birds } });
  });
  let isEditing = false;
  let shown = PAGE_LENGTH;

  function editableRows(present: Standing[], removed: Standing[]): HTMLElement[] {
    const birds = [...present, ...removed].sort(bestFirst).slice(0, shown);
    return birds.map((bird, index) =>
      editableRow(services, course, bird, removed.includes(bird), () => {
        store.change(setRemoved(course, [bird], present.includes(bird), now().at));
        show();
        list.querySelectorAll('button')[index]?.focus();
      }),
    );
  }

  function show(): void {
    const birds = standings(store.save, course);
    const others = birds.filter(isOther);
    const removed = standings(store.save, course, removedFrom(store.save, course)).filter(isOther);
    const remarks = [
      !birds.length && words.flocks.empty,
      others.length > MOST_BIRDS && words.flocks.onlyBestFly({ count: MOST_BIRDS }),
      removed.length > 0 && words.flocks.someRemoved({ count: removed.length }),
    ];
    fill(list, ...(isEditing ? editableRows(others, removed) : rankedRows(services, course, birds, shown)));
    fill(notes, ...remarks.map((each) => each && h('p', '', each)));
    list.className = isEditing ? 'list editing' : 'list';
    edit.textContent = isEditing ? words.flocks.done : words.flocks.edit;
    notes.hidden = !notes.hasChildNodes();
    more.hidden = (isEditing ? others.length + removed.length : birds.length) <= shown;
    removeAll.hidden = !isEditing;
  }

  show();
  page.show(
    panelScreen(
      words.flocks.standings,
      words.back,
      back,
      h(
        'div',
        'roster-heading',
        h('p', 'label', h('bdi', '', contestTitle(words, contestOn(store.save, course)))),
        edit,
      ),
      list,
      more,
      removeAll,
      notes,
    ),
  );
  return { back, refresh: followWords(services, show) };
};
