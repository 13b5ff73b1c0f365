/** A maker tries their stage, and the editor gets the line of each try to draw. */

import type { Flyer } from '../../game/flight/flyer.ts';
import { CRASHED, FINISHED } from '../../game/rules/bird-state.ts';
import type { EditorState } from '../../game/workshop/editor-state.ts';
import { trace } from '../../render/flight-line.ts';
import { button, h } from '../../ui/dom.ts';
import { contestTitle } from '../../ui/phrases/course-title.ts';
import type { Hud, HudSetting, Services } from '../services.ts';
import { offerStartOver } from './stage-hud.ts';
import { wayHud } from './way-hud.ts';

/** A trial of part of a stage has no results, and goes back to the editor this soon after its finish. */
const BACK_TO_EDITOR_SECONDS = 0.6;

/** A try takes the place of any earlier one from the same gate. */
function addTrail(editor: EditorState, flyer: Flyer): void {
  const { takeOff, flaps, run } = flyer;
  if (run.tick === takeOff) return;
  const points = trace(flyer.runAt(takeOff), flaps, takeOff, run.distance);
  const earlier = editor.trails.filter((trail) => trail.points[0].x < takeOff);
  editor.trails = [...earlier, { points, crashed: run.ending === CRASHED }];
}

export function trialHud(services: Services, setting: HudSetting): Hud | undefined {
  const { words, go } = services;
  const { attempt, view, tween } = setting;
  const { contest, flyer } = attempt;
  if (contest.kind !== 'trial') return undefined;
  const { editor, passed } = contest;
  const edit = (): unknown => go('workshop', { editor }, 'cover');
  const way = wayHud(services, setting, [
    contestTitle(words, contest),
    !passed && words.workshop.finishToSend,
  ]);
  let ending = 0;

  offerStartOver(services, setting);
  view.element.classList.add('trial');
  view.element.append(h('div', 'corner left', button(words.workshop.edit, edit)));
  return {
    restart: way.restart,
    update() {
      way.update();
      if (ending === flyer.run.ending) return;
      ({ ending } = flyer.run);
      addTrail(editor, flyer);
      if (passed && ending === FINISHED) tween().wait(BACK_TO_EDITOR_SECONDS).call(edit);
    },
    exit: () => addTrail(editor, flyer),
  };
}
