/** The Workshop's front: a new stage, some to start from, and every stage that is kept. */

import { dateOf } from '../../game/calendar/dates.ts';
import { stageCourse } from '../../game/modes/journey.ts';
import type { Course } from '../../game/rules/course.ts';
import type { Change } from '../../game/save/save.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { parseStage } from '../../game/stages/text.ts';
import { arrivedAt, emptyArrivals, shelving } from '../../game/workshop/arrivals.ts';
import { emptyDrafts, hasTwin, setDraftRemoved } from '../../game/workshop/draft-versions.ts';
import { type Draft, draftIds, draftsIn, finishedIn, receivedIn } from '../../game/workshop/drafts.ts';
import { SHOWCASE, type ShowcaseId } from '../../game/workshop/showcase.ts';
import { now } from '../../platform/browser.ts';
import type { Sheet } from '../../render/art.ts';
import { button, type Child, fill, h, mainButton, set } from '../../ui/dom.ts';
import { pagedList } from '../../ui/paged-list.ts';
import { titleOf } from '../../ui/phrases/course-title.ts';
import { originText, senderText } from '../../ui/phrases/credits.ts';
import { door, panelScreen, section } from '../../ui/screen.ts';
import { followWords } from '../follow-words.ts';
import type { GameScene, Services } from '../services.ts';
import { emptyButton } from './empty-button.ts';
import { toolButton } from './icons.ts';
import { beginStage, openDraft } from './opening.ts';
import { stageCover } from './thumbnails.ts';

const PAGE_LENGTH = 10;

interface RemovedStage {
  stage: Stage;
  title: string;
  restore: Change;
}

function stageButton(
  sheet: Sheet,
  stage: Stage,
  title: string,
  notes: (string | undefined)[],
  onclick: () => void,
): HTMLElement {
  const summary = notes.filter(Boolean).join(' · ');
  const text = h('span', 'grow', h('bdi', '', title), summary && h('span', 'summary', summary));
  return h('button', { className: 'list-button', onclick }, stageCover(sheet, stage, 40, 24), text);
}

export function showShelves(services: Services): GameScene {
  const { words, page, store, go, backToMenu: back } = services;
  const { sheet } = services.world;
  const { workshop } = words;
  const shelves = h('div', 'stack');
  const dayOf = (at: number): string => words.format.shortDay(dateOf({ ...now(), at }));
  const visit = (course: Course): unknown => go('flock', { course, from: 'workshop' });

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
    const notes = [
      dayOf(store.save.drafts[draft.id].at),
      hasTwin(store.save, draft.id) ? workshop.twoVersions : originText(words, draft.stage),
    ];
    const entry = stageButton(sheet, draft.stage, title, notes, () =>
      go('workshop', { editor: openDraft(draft) }, 'cover'),
    );
    return removable(entry, title, (isRemoved) => setDraftRemoved(draft.id, isRemoved));
  }

  /** Redraws every shelf, which takes away the button that was pressed. */
  function changeShelves(...changes: Change[]): void {
    store.change(...changes);
    refresh();
    newStage.focus({ preventScroll: true });
  }

  function* removedStages(): Generator<RemovedStage> {
    for (const draft of draftsIn(store.save, true))
      yield { stage: draft.stage, title: titleOfDraft(draft), restore: setDraftRemoved(draft.id, false) };
    for (const course of receivedIn(store.save, true))
      yield {
        stage: course.stage as Stage,
        title: titleOf(words, course),
        restore: shelving(course, false, now().at),
      };
  }

  function removedRow({ stage, title, restore }: RemovedStage): HTMLElement {
    const entry = stageButton(sheet, stage, title, [], () => changeShelves(restore));
    entry.append(h('span', '', words.flocks.undo));
    return set(entry, { ariaLabel: workshop.restore({ title }) });
  }

  function receivedRow(course: Course): HTMLElement {
    const { save } = store;
    const [title, stage] = [titleOf(words, course), course.stage as Stage];
    const notes = [
      senderText(words, save, course),
      dayOf(arrivedAt(save, course.name)),
      originText(words, stage),
    ];
    const entry = stageButton(sheet, stage, title, notes, () => visit(course));
    return removable(entry, title, (isRemoved) => shelving(course, isRemoved, now().at));
  }

  function finishedRow(remix: Course): HTMLElement {
    const title = titleOf(words, remix);
    const entry = stageButton(sheet, remix.stage as Stage, title, [], () =>
      go('workshop', { remix }, 'cover'),
    );
    return set(entry, { ariaLabel: workshop.remixOf({ title }) });
  }

  function showcaseTile([id, text]: [string, string]): HTMLElement {
    const stage = { ...parseStage(text), title: workshop.showcase[id as ShowcaseId] };
    return h(
      'button',
      { onclick: () => visit(stageCourse(stage)) },
      stageCover(sheet, stage, 60, 32),
      stage.title,
    );
  }

  function refresh(): void {
    const { save } = store;
    const { drafts, received, finished, removed } = workshop.shelves;
    const { more } = words.share;
    const bin = pagedList(removed, more, PAGE_LENGTH, removedStages(), removedRow);
    if (bin)
      bin.append(
        emptyButton(words, () =>
          changeShelves(emptyDrafts(draftIds(save, true)), emptyArrivals([...receivedIn(save, true)])),
        ),
      );
    fill(
      shelves,
      pagedList(drafts, more, PAGE_LENGTH, draftsIn(save), draftRow),
      pagedList(received, more, PAGE_LENGTH, receivedIn(save), receivedRow),
      showcase,
      pagedList(finished, more, PAGE_LENGTH, finishedIn(save).values(), finishedRow),
      bin,
    );
  }

  const showcase = section(
    workshop.shelves.showcase,
    h('div', 'showcase', ...Object.entries(SHOWCASE).map(showcaseTile)),
  );
  const newStage = mainButton(workshop.newStage, () =>
    go('workshop', { editor: beginStage(services) }, 'cover'),
  );
  const playground = door('playground', words.screens.playground, () => go('playground', {}));
  refresh();
  page.show(
    panelScreen(
      words.screens.workshop,
      words.screens.menu,
      back,
      h('div', 'new-stage stack', newStage, playground),
      shelves,
    ),
  );
  return { back, refresh: followWords(services, refresh) };
}
