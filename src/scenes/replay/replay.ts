import { practiceAfter } from '../../game/attempts/practice.ts';
import { Replay } from '../../game/flight/replay.ts';
import { raceOf } from '../../game/results/result.ts';
import { CRASHED } from '../../game/rules/bird-state.ts';
import { button } from '../../ui/dom.ts';
import type { Enter } from '../services.ts';
import { replayView } from './replay-view.ts';

export const enter: Enter<'replay'> = (services, { result }) => {
  const { words, world, page, clock, sound, effects, go, keepAwake } = services;
  const replay = new Replay(raceOf(result));
  const { race } = replay;
  let isPaused = false;

  function seek(position: number): void {
    replay.seek(position);
    // The flight home ends with the camera on its tree.
    world.pan = 0;
    race.start(clock.time);
    effects()?.clear();
    sound()?.music();
  }

  /** Time stands still under a finger on the scrubber, and goes on when it lifts. */
  function setPace(paused: boolean, held: boolean): void {
    if (isPaused && !paused && replay.position >= replay.length) seek(0);
    isPaused = paused;
    clock.paused = paused || held;
    view.showPaused(paused);
  }

  const back = (): unknown => go('game-over', { result, seen: true });
  const pause = (): void => setPace(!isPaused, false);
  const view = replayView(words, {
    back,
    pause,
    seek,
    hold: (held) => setPace(isPaused, held),
    setSpeed: (speed) => (clock.scale = speed),
    // A course with restarts is its own practice.
    fly:
      race.course.terrain || result.finished
        ? button(words.playAgain, () => go('play', { contest: result.again }, 'cover'))
        : button(words.results.practice, () => go('play', { contest: practiceAfter(result), last: result })),
  });
  page.show(view.element);
  seek(0);

  return {
    race,
    back,
    pause,
    press: pause,
    interrupt: () => setPace(true, false),
    update() {
      const isPreparing = replay.prepare();
      race.advanceTo(clock.time, (racer, events) => {
        if (clock.scale <= 1) effects()?.cue(racer, events);
      });
      if (replay.isBetweenTakes) seek(replay.position);
      sound()?.music(race, clock.scale <= 1 ? clock.rate : 0);
      const { position, length, leader } = replay;
      if (position >= length && !clock.paused) setPace(true, false);
      if (!clock.paused) keepAwake();
      world.follow = (leader.run.ending === CRASHED ? leader.run : leader.position(race.blend)).distance;
      world.score = leader.run.score;
      view.showTime(Math.min(position, length), length);
      return !clock.paused || isPreparing;
    },
    exit: () => sound()?.music(),
  };
};
