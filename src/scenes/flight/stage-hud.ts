/** What a stage adds to a flight: its name, the way to the finish, and after a crash the rewind and the coach. */

import { outCubic } from '../../engine/easing.ts';
import { workFor } from '../../engine/slices.ts';
import { fixedChallenge } from '../../game/contests/fixed.ts';
import { StageFlyer } from '../../game/flight/stage-flyer.ts';
import { plannerFor } from '../../game/pilots/path-planner.ts';
import { reachedStage, seedsOn } from '../../game/progress/feathers.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { firstFinish } from '../../game/save/courses.ts';
import { dailyTwist } from '../../game/stages/daily-stage.ts';
import { JOURNEY, stageNumberOf } from '../../game/stages/journey/index.ts';
import { Coaching } from '../../render/coaching.ts';
import { meter } from '../../ui/controls.ts';
import { titleOf } from '../../ui/course-title.ts';
import { button, h } from '../../ui/dom.ts';
import type { BareFlight, Dressing, Services } from '../services.ts';

const REWIND_SECONDS = 0.18;
const PLANNING_MS = 4;
/** Sooner than the results, which a trial of a part of a stage has not earned. */
const BACK_TO_DESK_SECONDS = 0.6;

/** Its name, and what it holds or why it counts for less. */
function introOf({ words, store: { save } }: Services, { contest }: BareFlight): string[] {
  const { course, trial } = contest;
  if (course.mode.dated) {
    const { title, hint } = words.daily.twists[dailyTwist(course.name)];
    return [title, firstFinish(save, course) ? words.daily.firstFinishStands : hint];
  }
  const number = stageNumberOf(course);
  if (trial || !number)
    return [titleOf(words, course), trial?.passed === 0 ? words.workshop.finishToSend : ''];
  const { title, hint } = words.journey.stages[JOURNEY[number - 1].id];
  return [title, hint, reachedStage(save, course) ? '' : words.journey.notReached];
}

export function dressStage(services: Services, flight: BareFlight): Dressing {
  const { words, world, page, store, clock, go } = services;
  const { race, contest, view, tween } = flight;
  const { course, lastCrash, trial } = contest;
  const flyer = race.star.flyer as StageFlyer;
  const intro = introOf(services, flight).filter(Boolean);
  const [title, ...hints] = intro;
  const note = h(
    'div',
    'outlined',
    ...(flyer.crashes || race.tick ? [] : hints.map((hint) => h('p', '', hint))),
  );
  const [crashes, seeds, way] = [h('span', 'with-bump'), h('span', 'with-seed'), meter(0)];
  const finish = gateDistance(course.gates - 1);
  const planning = plannerFor(course)?.planning(flyer.run.score);
  const edit = (): unknown => go('workshop', { editor: trial?.editor }, 'cover');
  let coaching: Coaching | undefined;
  let wasPaused = false;
  let shown = '';

  function keepPlace(): void {
    if (race.started && !flyer.run.ending) store.change(contest.keep?.(flyer));
  }

  view.heading.textContent = title;
  view.moreNotes.append(note);
  view.element.append(h('div', { className: 'way outlined', ariaHidden: 'true' }, crashes, way, seeds));
  seeds.hidden = !seedsOn(course);
  view.element.classList.toggle('untried', !flyer.crashes && !race.tick);
  view.element.classList.toggle('trial', !!trial);
  if (trial) view.element.append(h('div', 'corner left', button(words.workshop.edit, edit)));
  else if (lastCrash && !course.mode.dated)
    view.moreActions.append(
      button(words.journey.restart, () => go('play', { challenge: fixedChallenge(course) })),
    );
  if (lastCrash) {
    const crashed = new StageFlyer(course, lastCrash, trial?.passed);
    crashed.seek(Infinity);
    const overshoot = crashed.run.distance - flyer.run.distance;
    tween()
      .to(REWIND_SECONDS, outCubic, (share) => (world.pan = (share - 1) * overshoot))
      // This frame's tweens have run, and it must still show where the crash was.
      .advance(world.reducedMotion ? Infinity : 0);
    coaching = new Coaching(world, crashed, ({ fault }) => {
      note.textContent = words.coach[fault];
      page.announce(words.journey.afterCrash(flyer.crashes, words.coach[fault]));
    });
  } else page.announce(words.flight.ready(intro.map(words.sentence)));

  return {
    update() {
      if (race.started) coaching?.remove();
      // The first frame has enough to do.
      else if (shown) coaching?.update(1);
      // Planning a gate can take several frames, so it keeps ahead of the tone a little at a time.
      if (store.settings.guide && planning) workFor(planning, PLANNING_MS, performance);
      if (clock.paused && !wasPaused) keepPlace();
      wasPaused = clock.paused;
      const { run } = flyer;
      const state = `${run.score} ${run.ending} ${run.seeds.length}`;
      if (state === shown) return;
      shown = state;
      if (trial?.passed && run.ending === FINISHED) tween().wait(BACK_TO_DESK_SECONDS).call(edit);
      page.set('crashes', flyer.crashes);
      crashes.textContent = `${flyer.crashes}`;
      seeds.textContent = words.journey.seeds(run.seeds.length, seedsOn(course));
      way.style.setProperty('--share', `${run.score && gateDistance(run.score - 1) / finish}`);
    },
    exit() {
      coaching?.remove();
      keepPlace();
    },
  };
}
