/** The Workshop's front: a new stage, and every stage that is kept. */

import { flockOn, removeFlock, setRemoved } from '../../game/flock/flock.ts';
import type { Course } from '../../game/rules/course.ts';
import type { Change } from '../../game/save/save.ts';
import { untitled } from '../../game/stages/packing.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { emptyDrafts, setDraftRemoved } from '../../game/workshop/draft-versions.ts';
import { type Draft, draftsIn, finishedIn, receivedIn, SAMPLE } from '../../game/workshop/drafts.ts';
import { EditorState } from '../../game/workshop/editor-state.ts';
import { withinRanges } from '../../game/workshop/edits.ts';
import { now } from '../../platform/browser.ts';
import { art, button, type Child, fill, h, mainButton, set } from '../../ui/dom.ts';
import { titleOf } from '../../ui/phrases/course-title.ts';
import { door, panelScreen, section } from '../../ui/screen.ts';
import type { GameScene, Services } from '../services.ts';
import { toolButton } from './icons.ts';
import { Thumbnails } from './thumbnails.ts';

/** Each visit to the editor saves under an id of its own: see `draft-versions.ts`. */
export function newEditorState(stage: Stage, origin?: Draft): EditorState {
  return new EditorState(
    Math.random().toString(36).slice(2) + now().at.toString(36),
    withinRanges(stage),
    origin,
  );
}

export function showShelves({ words, world, page, store, go, backToMenu: back }: Services): GameScene {
  const { workshop } = words;
  const thumbnails = new Thumbnails(world.sheet);
  const shelves = h('div', 'stack');
  const edit = (editor: EditorState): unknown => go('workshop', { editor }, 'cover');
  function start(): void {
    const titles = new Set(
      Object.values(store.save.drafts).map(({ name }) => name.slice(untitled(name).length + 1)),
    );
    let number = 1;
    while (titles.has(workshop.newTitle({ number }))) number++;
    edit(newEditorState({ ...SAMPLE, title: workshop.newTitle({ number }) }));
  }

  function stageButton(stage: Stage, title: string, onclick: () => void): HTMLElement {
    const picture = art(thumbnails.paint(stage, 40, 24));
    return h('button', { className: 'list-button', onclick }, picture, h('bdi', 'grow', title));
  }

  /** A removed stage keeps its row for now, so that nothing moves under the finger and the undo is at hand. */
  function removable(entry: HTMLElement, title: string, change: (isRemoved: boolean) => Change): HTMLElement {
    const toggle = (isRemoved: boolean, focus: HTMLElement, ...shown: Child[]): void => {
      store.change(change(isRemoved));
      fill(row, ...shown);
      focus.focus();
    };
    const note = h('p', 'label', workshop.removed({ title }));
    const undo = button(workshop.undo, () => toggle(false, entry, entry, remove));
    set(undo, { ariaLabel: words.flocks.undoRemoval({ name: title }) });
    const remove = toolButton('remove', workshop.removeStage({ title }), () => {
      toggle(true, undo, note, undo);
      page.announce(workshop.removed({ title }));
    });
    const row: HTMLElement = h('div', 'shelved', entry, remove);
    return row;
  }

  const titleOfDraft = ({ stage }: Draft): string => stage.title || words.journey.lands[stage.land];

  function draftRow(draft: Draft): HTMLElement {
    const title = titleOfDraft(draft);
    const entry = stageButton(draft.stage, title, () => edit(newEditorState(draft.stage, draft)));
    return removable(entry, title, (isRemoved) => setDraftRemoved(draft.id, isRemoved));
  }

  /** Redraws every shelf, which takes away the button that was pressed. */
  function changeShelves(change: Change): void {
    store.change(change);
    refresh();
    newStage.focus({ preventScroll: true });
  }

  function removedRows(): HTMLElement[] {
    const drafts = draftsIn(store.save, true);
    const rows = drafts.map((draft) => {
      const title = titleOfDraft(draft);
      const entry = stageButton(draft.stage, title, () => changeShelves(setDraftRemoved(draft.id, false)));
      entry.append(h('span', '', words.flocks.undo));
      return set(entry, { ariaLabel: workshop.restore({ title }) });
    });
    const empty = button(workshop.empty, () => changeShelves(emptyDrafts(drafts.map(({ id }) => id))));
    return rows.length ? [...rows, empty] : [];
  }

  function receivedRow(course: Course): HTMLElement {
    const title = titleOf(words, course);
    const birds = flockOn(store.save, course);
    const entry = stageButton(course.stage as Stage, title, () => go('flock', { course, from: 'workshop' }));
    return removable(entry, title, (isRemoved) =>
      isRemoved ? removeFlock(course, birds, now().at) : setRemoved(course, birds, false, now().at),
    );
  }

  function finishedRow(remix: Course): HTMLElement {
    const title = titleOf(words, remix);
    const entry = stageButton(remix.stage as Stage, title, () => go('workshop', { remix }, 'cover'));
    return set(entry, { ariaLabel: workshop.remixOf({ title }) });
  }

  function refresh(): void {
    const shelf = (heading: string, rows: HTMLElement[]): Child =>
      rows.length > 0 && section(heading, ...rows);
    fill(
      shelves,
      shelf(workshop.shelves.drafts, draftsIn(store.save).map(draftRow)),
      shelf(workshop.shelves.received, receivedIn(store.save).map(receivedRow)),
      shelf(workshop.shelves.finished, finishedIn(store.save).map(finishedRow)),
      shelf(workshop.shelves.removed, removedRows()),
    );
    shelves.hidden = !shelves.hasChildNodes();
  }

  refresh();
  const newStage = mainButton(workshop.newStage, start);
  const front = h('div', 'new-stage', art(thumbnails.paint(SAMPLE, 100, 56)), newStage);
  const playground = door('playground', words.screens.playground, () => go('playground', {}));
  page.show(panelScreen(words.screens.workshop, words.screens.menu, back, front, playground, shelves));
  return { back, refresh };
}
