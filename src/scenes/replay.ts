import { Race } from '../game/race.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import { replayView } from '../ui/replay-view.ts';
import type { Enter } from './kit/services.ts';

const AFTERMATH_TICKS = TICKS_PER_SECOND;
/** Shared among the birds. */
const TICKS_PREPARED_A_FRAME = 30_000;

/** Plays a run again, or with `rest`, follows the ghosts that outlasted it. */
export const enter: Enter<'replay'> = (services, { result, rest }) => {
  const { world, page, clock, loop, go } = services;
  const ownEnd = result.run.tick;
  const race = new Race(
    result.contest.course,
    result.race.racers.map((racer) => ({
      ...racer,
      role: rest || racer.role === 'player' ? 'replay' : 'ghost',
    })),
  );
  let preparedTo = ownEnd;
  let prepared = !rest;
  let end = ownEnd + AFTERMATH_TICKS;

  function seek(tick: number): void {
    race.seek(tick);
    race.start(clock.time);
    services.effects?.clear();
    loop.start();
  }

  function setPaused(paused: boolean): void {
    if (!paused && race.tick >= end) seek(0);
    clock.paused = paused;
    view.showPaused(paused);
    loop.start();
  }

  /** The scrubber grows as far as every bird has been flown ahead, so that no jump has to wait. */
  function prepare(): void {
    preparedTo += Math.ceil(TICKS_PREPARED_A_FRAME / race.racers.length);
    const runs = race.racers.map(({ flyer }) => flyer.runAt(preparedTo));
    prepared = runs.every(({ ending }) => ending);
    end = Math.max(...runs.map(({ tick }) => tick)) + AFTERMATH_TICKS;
  }

  const back = (): void => go('game-over', { result, seen: true });
  const pause = (): void => setPaused(!clock.paused);
  const view = replayView({ back, pause, seek, setSpeed: (speed) => (clock.scale = speed) });
  world.show(race);
  page.show(view.element);
  seek(rest ? ownEnd : 0);

  return {
    back,
    pause,
    press: pause,
    interrupt: () => setPaused(true),
    update() {
      if (!prepared) prepare();
      race.advanceTo(
        clock.time,
        (racer, events) => racer === race.star && clock.scale <= 1 && services.cue?.(racer, events),
      );
      if (race.tick >= end && !clock.paused) setPaused(true);
      world.score = race.star.flyer.run.score;
      view.showTime(Math.min(race.tick, end), end);
      return !clock.paused || !prepared;
    },
    exit: () => result.flyer.seek(ownEnd),
  };
};
