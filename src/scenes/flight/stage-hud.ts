/** What a stage adds to a flight: its name, the way to the finish, and help for a player who is stuck. */

import type { Contest } from '../../game/attempts/contest.ts';
import { StageAttempt } from '../../game/attempts/stage.ts';
import { twistOf } from '../../game/calendar/days.ts';

import { reachedStage, seedsOn } from '../../game/progress/feathers.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { gateDistance } from '../../game/rules/gates.ts';

import { isOtherKind } from '../../game/save/daily-progress.ts';
import { isFlightHome, STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import { now } from '../../platform/browser.ts';

import { meter } from '../../ui/controls.ts';
import { button, h } from '../../ui/dom.ts';
import { titleOf } from '../../ui/phrases/course-title.ts';
import { sentences } from '../../ui/words/words.ts';
import type { Hud, HudSetting, Services } from '../services.ts';

/** A trial of part of a stage has no results, and goes back to the editor this soon after its finish. */
const BACK_TO_EDITOR_SECONDS = 0.6;

/** The stage's name, and then its hint, or else where the attempt stands. */
function introOf({ words, store: { save } }: Services, contest: Contest, count: number): string[] {
  const { course } = contest;
  if (course.mode.dated) {
    const { title, hint } = words.daily.twists[twistOf(course)];
    const resumed = contest.kind === 'daily' && contest.resumed;
    if (resumed)
      return [
        title,
        `${words.hud.goesOn(resumed)} · ${words.journey.crashes({ count })}`,
        words.hud[resumed.wasCharged ? 'charged' : 'notCharged'],
      ];
    if (isOtherKind(save, course)) return [title, words.daily.otherKind];
    if (contest.kind === 'repeat') return [title, words.daily.firstFinishStands];
    return [title, words.daily.intro({ count: course.gates }), hint];
  }
  const number = stageNumberOf(course);
  if (contest.kind === 'trial')
    return [titleOf(words, course), ...(contest.passed ? [] : [words.workshop.finishToSend])];
  if (!number) return [titleOf(words, course), ...(isFlightHome(course) ? [words.map.homeHint] : [])];
  const { title, hint } = words.journey.stages[STAGES[number - 1].id];
  return [title, hint, ...(reachedStage(save, course) ? [] : [words.journey.notReached])];
}

export function stageHud(
  services: Services,
  { attempt, view, tween, getReady }: HudSetting,
): Hud | undefined {
  if (!(attempt instanceof StageAttempt)) return undefined;
  const { words, world, store, page, go } = services;
  const { race, flyer, course, contest } = attempt;
  const trial = contest.kind === 'trial' ? contest : undefined;
  const intro = introOf(services, contest, flyer.crashes);
  const [title, ...hints] = intro;
  const note = h('div', 'outlined', ...hints.map((hint) => h('p', '', hint)));
  const [crashes, seeds, way] = [h('span', 'with-bump'), h('span', 'with-seed'), meter(0)];
  const stop = reachedStage(store.save, course);
  const flySlower = button(words.results.offers.slower, () => {
    attempt.slowDown(attempt.slowerSpeed ?? attempt.speed, now());
    flySlower.remove();
    getReady();
    note.textContent = words.hud.speed({ speed: words.format.percent(attempt.speed) });
    page.announce(sentences(words, [note.textContent, words.flight.ready]));
  });
  const edit = (): unknown => go('workshop', { editor: trial?.editor }, 'cover');
  const motion = tween();
  const calendar = button(words.daily.calendar, () => go('daily', {}));
  const counted = h('p', { className: 'counts-crashes outlined', ariaHidden: 'true' });
  let shown = '';

  view.heading.textContent = title;
  view.moreNotes.append(note);
  view.element.append(h('div', { className: 'way outlined', ariaHidden: 'true' }, crashes, way, seeds));
  seeds.hidden = !seedsOn(course);
  view.element.classList.toggle('has-hints', hints.length > 0 || !race.tick);
  view.element.classList.toggle('trial', !!trial);
  if (trial) view.element.append(h('div', 'corner left', button(words.workshop.edit, edit)));
  if (course.mode.dated) {
    crashes.hidden = true;
    view.element.append(counted);
    view.moreActions.append(calendar);
  }
  // A Daily is one attempt, so it cannot start over.
  else
    view.pauseActions.append(button(words.journey.restart, () => go('play', { challenge: attempt.again })));
  if (stop || isFlightHome(course))
    view.pauseActions.append(button(words.journey.map, () => go('journey', { from: stop }, 'cover')));
  page.announce(sentences(words, [...intro, words.flight.ready]));

  return {
    restart() {
      calendar.remove();
      view.element.classList.remove('has-hints');
      note.textContent = '';

      if (attempt.slowerSpeed) view.moreActions.append(flySlower);
      else flySlower.remove();
    },
    update() {
      const { run } = flyer;
      const state = `${run.score} ${run.ending} ${run.seeds.length}`;
      if (course.mode.dated && attempt.hasStarted) world.score = flyer.crashes;

      if (state === shown) return;
      shown = state;
      if (trial?.passed && run.ending === FINISHED) motion.wait(BACK_TO_EDITOR_SECONDS).call(edit);
      page.set('crashes', flyer.crashes);
      crashes.textContent = `${flyer.crashes}`;
      counted.textContent = words.daily.crashesLabel({ count: flyer.crashes });
      seeds.textContent = words.journey.seeds({ count: run.seeds.length, of: seedsOn(course) });
      way.style.setProperty(
        '--share',
        `${run.score && gateDistance(run.score - 1) / gateDistance(course.gates - 1)}`,
      );
    },
  };
}
