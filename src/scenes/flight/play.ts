import { Race, type Racer } from '../../game/flight/race.ts';
import type { Events } from '../../game/rules/bird-state.ts';
import { CRASHED, SCORED } from '../../game/rules/bird-state.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { usesTouch } from '../../platform/browser.ts';
import { h, mainButton } from '../../ui/dom.ts';
import type { Result } from '../routes.ts';
import type { Dressing, Enter, FirstServices, Press } from '../services.ts';
import { Attempt } from './attempt.ts';
import { FlightPhase } from './flight-phase.ts';

/** A tap meant as a flap must not skip the results. */
const RETRY_AFTER_SECONDS = 0.4;

export const enter: Enter<'play', FirstServices> = (services, { challenge, last }, { timers, tween }) => {
  const { words, world, page, store, clock, sound, effects, go } = services;
  const { look, keys, scanning } = store.settings;
  const attempt = new Attempt(store, challenge);
  const { contest } = attempt;
  const lineUp = contest.lineUp(store.save);
  const { flyer, rivals } = lineUp;
  const { afterCrash } = contest;
  const goals = contest.keep && !afterCrash ? { best: contest.best(store.save) } : undefined;
  const player: Racer = { flyer, look, goals, role: 'player' };
  const race = new Race(contest.course, [player, ...(services.castGhosts?.(lineUp) ?? [])], flyer.run.tick);
  // A phone's screen reader takes every touch, and a switch needs something to light.
  const flapButton = mainButton(words.flap, () => press({ time: clock.time }));
  const phase = new FlightPhase(services, timers, words.modes[contest.course.mode.id]);
  const lastNote = last ? words.flight.lastScore(last.run.score, last.isRecord()) : '';
  const toMenu = (): unknown => go('menu', {}, 'cover');
  let retry: (() => void) | undefined;
  let showResults: (() => void) | undefined;
  let dressing: Dressing | undefined;
  let mayRetry = false;

  function showScore(): void {
    page.set('score', flyer.run.score);
    page.set('best', contest.best(store.save));
  }

  function finish(): void {
    const { run } = flyer;
    const result: Result = { challenge, contest, race, flyer, run, ...attempt.end(flyer) };
    if (afterCrash && run.ending === CRASHED) {
      phase.crash(() => {});
      timers.after(RETRY_AFTER_SECONDS, () => go('play', { challenge: afterCrash(lineUp) }));
      return;
    }
    if (contest.kind === 'practice') result.real = last?.real ?? last;
    const again = (): unknown => go('play', { challenge: contest.retry?.(flyer) ?? challenge, last: result });
    phase.crash(
      () =>
        (showResults = async () => {
          showResults = undefined;
          if (!(await go('game-over', { result }))) again();
        }),
    );
    // Whoever crosses the finish line or beats a friend may still be tapping, and has earned the results.
    mayRetry = run.ending === CRASHED && !(result.isRecord() && rivals.some((score) => score < run.score));
    if (mayRetry) timers.after(RETRY_AFTER_SECONDS, () => (retry = again));
  }

  function react(racer: Racer, events: Events): void {
    effects.cue(racer, events);
    if (racer !== player) return;
    if (flyer.run.ending) finish();
    else if (events & SCORED) attempt.passGate(flyer);
    if (events & SCORED) showScore();
  }

  function press({ time, x }: Press): void {
    if (phase.now === 'crashing') retry?.();
    // A stray touch, as when the phone is turned, must not end a pause.
    else if (phase.waitsForPlayer && x === undefined) phase.togglePause();
    else if (phase.now !== 'paused') {
      race.flap(player, time);
      sound.play('flap');
      if (phase.now === 'flying') return;
      phase.fly();
      attempt.start();
    }
  }

  clock.scale = contest.speed / FULL_SPEED;
  phase.view.element.append(h('div', 'flap in-flight', flapButton));
  showScore();
  // Said here too, because a quick retry skips the results.
  page.announce(words.flight.ready(lastNote ? [lastNote] : []));
  phase.ready(() => {
    // The hand says it all on a touch screen.
    const hint =
      !scanning && !usesTouch() && words.flight.howToFlap[keys.flap.includes('Space') ? 'space' : 'key'];
    phase.view.showReady(race.tick > 0, [lastNote, hint], {
      ...(last && { [words.screens.results]: () => go('game-over', { result: last, seen: true }) }),
      [words.screens.menu]: toMenu,
    });
    if (scanning || usesTouch()) flapButton.focus();
  });

  return {
    ...phase.hooks,
    race,
    press,
    takesLateFlaps: () => mayRetry,
    back: () => (race.started ? phase.hooks.back() : contest.lastCrash ? phase.togglePause() : toMenu()),
    refresh() {
      if (!race.started) services.reenter();
    },
    update(seconds) {
      if (!race.started && !race.tick) world.cruise(seconds * clock.rate);
      race.advanceTo(clock.time, react);
      dressing ??= services.dressFlight?.({ race, contest, rivals, last, view: phase.view, tween });
      dressing?.update();
      world.score = race.started ? flyer.run.score : undefined;
      if (flyer.landed) showResults?.();
      sound.guide(phase.now === 'flying' ? flyer.run : undefined, clock.scale);
      return phase.now !== 'paused';
    },
    exit() {
      dressing?.exit?.();
      if (race.started && !flyer.run.ending) attempt.end(flyer);
    },
  };
};
