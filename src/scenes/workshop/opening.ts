/** The three ways into the editor. */

import { pick } from '../../engine/random.ts';
import { takeIdentity } from '../../game/flock/identity.ts';
import { cleanName } from '../../game/input/names.ts';
import type { Course } from '../../game/rules/course.ts';
import { STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import { stageId, titleIn } from '../../game/stages/packing.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { type Draft, SAMPLE } from '../../game/workshop/drafts.ts';
import { EditorState } from '../../game/workshop/editor-state.ts';
import { withinRanges } from '../../game/workshop/edits.ts';
import { now } from '../../platform/browser.ts';
import { inventName } from '../../ui/name-field.ts';
import { titleOf } from '../../ui/phrases/course-title.ts';
import type { Services } from '../services.ts';

/** Each visit to the editor saves under an id of its own: see `draft-versions.ts`. */
function editing(stage: Stage, draft?: Draft): EditorState {
  return new EditorState(
    Math.random().toString(36).slice(2) + now().at.toString(36),
    withinRanges(stage),
    draft,
  );
}

/** One that no draft has. */
function inventTitle({ words, store }: Services): string {
  const taken = new Set(Object.values(store.save.drafts).map(({ name }) => titleIn(name)));
  for (let round = 1; ; round++) {
    const titles = words.workshop.titles
      .split(', ')
      .map((title) => (round > 1 ? `${title} ${round}` : title));
    const free = titles.filter((title) => !taken.has(title));
    if (free.length) return pick(Math.random, free);
  }
}

/** The stage becomes the player's own. */
function claimed(services: Services, stage: Stage): Stage {
  const { words, store } = services;
  store.change(takeIdentity(store.save, inventName(words), Math.random));
  return { ...stage, title: inventTitle(services), maker: Number(Object.keys(store.save.tags)[0]) };
}

export function openDraft(draft: Draft): EditorState {
  return editing(draft.stage, draft);
}

export function beginStage(services: Services): EditorState {
  const editor = editing(claimed(services, SAMPLE));
  editor.startsWith = 'drawing';
  return editor;
}

export function beginRemix(services: Services, course: Course): EditorState {
  const { words } = services;
  const number = stageNumberOf(course);
  const title = number ? words.journey.stages[STAGES[number - 1].id].title : titleOf(words, course);
  const origin = { id: stageId(course.name), title: cleanName(title) };
  return editing(claimed(services, { ...(course.stage as Stage), origin }));
}
