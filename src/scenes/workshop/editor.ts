import { workFor } from '../../engine/slices.ts';
import { stageCourse } from '../../game/modes/journey.ts';
import type { Course } from '../../game/rules/course.ts';
import { carryFinishes, isCleared } from '../../game/workshop/drafts.ts';
import type { EditorState } from '../../game/workshop/editor-state.ts';
import { Survey } from '../../game/workshop/survey.ts';
import { followWords } from '../follow-words.ts';
import type { GameScene, Services } from '../services.ts';
import { startSharing } from '../sharing.ts';
import { EditorCommands } from './editor-commands.ts';
import { EditorView } from './editor-view.ts';
import { Gestures } from './gestures.ts';
import { listenToKeys } from './keys.ts';

/** Of each frame. */
const SURVEY_MS = 5;
/** A stage is surveyed once it has been left alone this long. */
const REST_SECONDS = 0.15;

export function openEditor(services: Services, editor: EditorState): GameScene {
  const { page, store, world, go } = services;
  const commands = new EditorCommands(services, editor);
  const leave = (): unknown => go('workshop', {}, 'cover');
  const view = new EditorView(services, commands, { back: leave, try: () => fly(editor.gate), send });
  const gestures = new Gestures(view.surface, commands);
  let { stage } = editor;
  let survey: Survey | undefined;
  let rested = REST_SECONDS;

  /** The survey's own course has its tables worked out already. */
  function course(): Course {
    return (stage === editor.stage && survey?.course) || stageCourse(editor.stage);
  }

  function fly(passed: number): void {
    // A remix that is only tried is not worth a row on the shelf.
    if (!passed) commands.keep();
    editor.trails = [];
    go('play', { contest: { kind: 'trial', course: course(), editor, passed } }, 'cover');
  }

  function send(): void {
    if (!isCleared(store.save, editor.stage)) {
      fly(0);
      return;
    }
    commands.keep();
    store.change(...carryFinishes(store.save, editor.stage));
    startSharing(services, { course: course(), editor });
  }

  /** Returns whether there is more to find out. */
  function surveyOn(seconds: number): boolean {
    if (stage !== editor.stage) [stage, survey, rested] = [editor.stage, undefined, 0];
    rested += seconds;
    if (gestures.isDragging || rested < REST_SECONDS) return true;
    survey ??= new Survey(stageCourse(stage));
    return workFor(survey.work, SURVEY_MS, performance);
  }

  const stopListening = listenToKeys(view.surface, commands, () => view.closeTray());
  view.show();
  page.show(view.element);
  if (editor.startsWith === 'drawing') view.draw();
  if (editor.startsWith === 'text') view.showDetails();
  editor.startsWith = undefined;
  return {
    race: commands.preview.race,
    refresh: followWords(services),
    back() {
      if (!view.closeTray()) leave();
    },
    update(seconds) {
      gestures.update(seconds);
      const isSurveying = surveyOn(seconds);
      commands.preview.update(seconds, survey);
      view.show(survey);
      return isSurveying || !world.reducedMotion;
    },
    exit() {
      stopListening();
      view.closeTray();
      commands.commit();
      commands.preview.remove();
    },
  };
}
