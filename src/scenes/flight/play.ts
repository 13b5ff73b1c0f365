import { Attempt } from '../../game/attempts/attempt.ts';
import type { Racer } from '../../game/flight/race.ts';
import type { Events } from '../../game/rules/bird-state.ts';
import { CRASHED, SCORED } from '../../game/rules/bird-state.ts';
import { BIRD } from '../../game/rules/forms.ts';
import { canRestart } from '../../game/rules/run.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { now, usesTouch } from '../../platform/browser.ts';
import { h, mainButton } from '../../ui/dom.ts';
import type { Enter, Hud, PageServices, Press } from '../services.ts';
import { FlightPhase } from './flight-phase.ts';

/** A tap meant as a flap must not skip the results. */
const RETRY_AFTER_SECONDS = 0.4;
/** Long enough to see what was hit. */
const RESTART_AFTER_SECONDS = 0.4;
/** Where a crash costs a bird, the next takes this much longer to be ready, so that a late tap cannot cost it too. */
const TAKE_LEAD_SECONDS = 0.4;

/** Flies one attempt, of any kind. The attempt does all the saving. */
export const enter: Enter<'play', PageServices> = (
  services,
  { contest: chosen, last },
  { timers, tween },
) => {
  const { words, world, page, store, clock, sound, effects, termsOf, go } = services;
  const { keys, scanning } = store.settings;
  const contest = termsOf(chosen).renew(chosen, store.save, now(), Math.random);
  const attempt = new Attempt(contest, termsOf(contest), store);
  const { race, flyer } = attempt;
  const giveUp = (): unknown => go('game-over', { result: attempt.finish(now()) }, 'cover');
  // A last bird that was bound to crash when its player left has done so.
  if (flyer.run.ending) {
    giveUp();
    return {};
  }
  const [player] = race.racers;
  // A phone's screen reader takes every touch, and a switch needs something to light.
  const flapButton = mainButton(words.flap, () => press({ time: clock.time }));
  const heading = race.course.stage?.title || words.modes[race.course.mode.label];
  const phase = new FlightPhase(services, timers, heading, () => attempt.save(now()));
  // Practice does not claim the best of the run that it rehearses.
  const wasRecord = last?.isRecord && last.contest.kind === contest.kind;
  const lastNote = last ? words.flight[wasRecord ? 'lastRecord' : 'lastScore'](last) : '';
  const toMenu = (): unknown => go('menu', {}, 'cover');
  let retry: (() => void) | undefined;
  let showResults: (() => void) | undefined;
  let hud: Hud | undefined;
  let mayRetry = false;

  function showScore(): void {
    page.set('score', flyer.run.score);
    page.set('best', attempt.best);
  }

  function getReady(): void {
    // The flight before is no longer news once this one has begun.
    const result = !attempt.hasStarted && last;
    clock.resetPace();
    clock.scale = attempt.speed / FULL_SPEED;
    phase.ready(() => {
      // On a touch screen, the picture of a hand is the hint. A form does not flap, and has an arrow.
      const hint =
        !scanning &&
        !usesTouch() &&
        flyer.run.form === BIRD &&
        words.flight.howToFlap[keys.flap.includes('Space') ? 'space' : 'key'];
      phase.view.showReady(race.tick > 0, [!!result && lastNote, hint], {
        ...(result && { [words.screens.results]: () => go('game-over', { result, seen: true }) }),
        [words.screens.menu]: toMenu,
      });
      flapButton.focus();
    });
  }

  function restartAtLastGate(): void {
    attempt.save(now());
    phase.end();
    timers.after(RESTART_AFTER_SECONDS, () => {
      attempt.restart();
      effects()?.clear();
      if (flyer.run.lost) timers.after(TAKE_LEAD_SECONDS, getReady);
      else getReady();
      hud?.restart?.();
    });
  }

  function finish(): void {
    const result = attempt.finish(now());
    const again = (): unknown => go('play', { contest: result.again, last: result });
    phase.end(() => {
      showResults = async () => {
        showResults = undefined;
        if (!(await go('game-over', { result, race }))) again();
      };
    });
    // Whoever crosses the finish line or beats a friend may still be tapping, and has earned the results.
    mayRetry = !result.finished && !result.winsDuel;
    if (mayRetry) timers.after(RETRY_AFTER_SECONDS, () => (retry = again));
  }

  function react(racer: Racer, events: Events): void {
    effects()?.cue(racer, events);
    if (racer !== player) return;
    attempt.note(events, now());
    if (events & CRASHED && canRestart(flyer.run)) restartAtLastGate();
    else if (flyer.run.ending) finish();
    if (events & SCORED) showScore();
  }

  function press({ time, x }: Press): void {
    if (phase.now === 'crashing') retry?.();
    // A stray touch, as when the phone is turned, must not end a pause.
    else if (phase.waitsForPlayer && x === undefined) phase.togglePause();
    else if (phase.now !== 'paused') {
      race.flap(player, time);
      sound()?.press(flyer.run);
      if (phase.now === 'flying') return;
      phase.fly();
      attempt.start(now());
    }
  }

  phase.view.element.append(h('div', 'flap in-flight', flapButton));
  showScore();
  // The last score is said here too, because a quick retry skips the results.
  page.announce(`${lastNote} ${words.flight.ready}`.trim());
  getReady();

  return {
    ...phase.hooks,
    race,
    press,
    takesLateFlaps: () => mayRetry,
    back: () => (race.started ? phase.hooks.back() : attempt.hasStarted ? phase.togglePause() : toMenu()),
    refresh() {
      if (!attempt.hasStarted) services.reenter();
      else if (attempt.isStale) go('play', { contest });
    },
    update(seconds) {
      if (!race.started && !race.tick) world.cruise(seconds * clock.rate);
      race.advanceTo(clock.time, react);
      hud ??= services.createHud({
        attempt,
        last,
        view: phase.view,
        isFlying: () => phase.now === 'flying',
        getReady,
        resume: () => phase.togglePause(),
        giveUp,
        tween,
      });
      world.score = race.started ? flyer.run.score : undefined;
      hud?.update?.();
      if (flyer.landed) showResults?.();
      return phase.now !== 'paused';
    },
    exit() {
      hud?.exit?.();
      attempt.save(now());
    },
  };
};
