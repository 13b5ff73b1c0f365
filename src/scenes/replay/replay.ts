import { Race } from '../../game/flight/race.ts';
import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import type { Enter } from '../services.ts';
import { replayView } from './replay-view.ts';

const AFTERMATH_TICKS = TICKS_PER_SECOND;
/** Shared among the birds. */
const TICKS_PREPARED_A_FRAME = 30_000;

/** It flies copies of the birds, so the results that it goes back to are untouched. */
export const enter: Enter<'replay'> = (services, { outcome, followsGhosts }) => {
  const { words, world, page, clock, effects, go, keepAwake } = services;
  const ownEnd = outcome.run.tick;
  const race = new Race(
    outcome.contest.course,
    outcome.race.racers.map((racer) => ({
      ...racer,
      flyer: racer.flyer.copy(),
      role: followsGhosts || racer.role === 'player' ? 'replay' : 'ghost',
    })),
  );
  race.windUps = outcome.race.windUps;
  let preparedTo = ownEnd;
  let prepared = !followsGhosts;
  let isPaused = false;
  let end = ownEnd + AFTERMATH_TICKS;

  function seek(tick: number): void {
    race.seek(tick);
    race.start(clock.time);
    effects()?.clear();
  }

  /** Time stands still under a finger on the scrubber, and goes on when it lifts. */
  function setPace(paused: boolean, held: boolean): void {
    if (isPaused && !paused && race.tick >= end) seek(0);
    isPaused = paused;
    clock.paused = paused || held;
    view.showPaused(paused);
  }

  /** The scrubber grows as far as every bird has been flown ahead, so that no jump has to wait. */
  function prepare(): void {
    preparedTo += Math.ceil(TICKS_PREPARED_A_FRAME / race.racers.length);
    const runs = race.racers.map(({ flyer }) => flyer.runAt(preparedTo));
    prepared = runs.every(({ ending }) => ending);
    end = Math.max(...runs.map(({ tick }) => tick)) + AFTERMATH_TICKS;
  }

  const back = (): unknown => go('game-over', { outcome, seen: true });
  const pause = (): void => setPace(!isPaused, false);
  const view = replayView(words, {
    back,
    pause,
    seek,
    hold: (held) => setPace(isPaused, held),
    setSpeed: (speed) => (clock.scale = speed),
  });
  page.show(view.element);
  seek(followsGhosts ? ownEnd : 0);

  return {
    race,
    back,
    pause,
    press: pause,
    interrupt: () => setPace(true, false),
    update() {
      if (!prepared) prepare();
      race.advanceTo(clock.time, (racer, events) => {
        if ((racer === race.star || racer.role === 'ghost') && clock.scale <= 1)
          effects()?.cue(racer, events);
      });
      if (race.tick >= end && !clock.paused) setPace(true, false);
      if (!clock.paused) keepAwake();
      world.score = race.star.flyer.run.score;
      view.showTime(Math.min(race.tick, end), end);
      return !clock.paused || !prepared;
    },
  };
};
