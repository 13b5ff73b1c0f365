import { dateOf } from '../../game/calendar/dates.ts';
import { fixedChallenge } from '../../game/contests/fixed.ts';
import { practiceChallenge } from '../../game/contests/practice.ts';
import { rematchChallenge } from '../../game/contests/rematch.ts';
import { reachedStage } from '../../game/progress/feathers.ts';
import { now } from '../../platform/browser.ts';
import type { Result } from '../routes.ts';
import type { Services } from '../services.ts';
import type { ResultsModel } from './results-view.ts';
import type { Story } from './story.ts';

function playAgain({ go }: Services, result: Result): void {
  const { contest, flyer, challenge } = result;
  const { course, trial } = contest;
  // A stage's last try may have begun at any gate.
  if (course.stage) go('play', { challenge: trial?.again ?? fixedChallenge(course) }, 'cover');
  else go('play', { challenge: contest.retry?.(flyer) ?? challenge, last: result });
}

/** The next stage after one of the Journey's, and otherwise the same again. */
export function flyOn(services: Services, result: Result): void {
  const number = reachedStage(services.store.save, result.contest.course);
  if (number) services.flyStage(number + 1);
  else playAgain(services, result);
}

/** Where the results lead. */
export function choicesAfter(
  services: Services,
  result: Result,
  { duel, winsDuel }: Story,
): Pick<ResultsModel, 'main' | 'second' | 'small' | 'occasional'> {
  const { words, go } = services;
  const { contest, race, flyer, real } = result;
  const { course } = contest;
  const { tick } = result.run;
  const again = (): void => playAgain(services, result);
  const share = (): void => services.share({ course, result });
  const replay = { [words.replay.heading]: () => go('replay', { result }) };
  const menu = { [words.screens.menu]: () => go('menu', {}, 'cover') };
  const { trial } = contest;
  if (trial)
    return {
      main: { [words.workshop.send]: share },
      second: { [words.workshop.edit]: () => go('workshop', { editor: trial.editor }, 'cover') },
      small: { [words.playAgain]: again, ...replay, ...menu },
      occasional: {},
    };
  if (real)
    return {
      main: { [words.results.rewind]: again },
      second: { [words.playAgain]: () => go('play', { challenge: real.challenge }) },
      small: {
        [words.results.realRun]: () => go('game-over', { result: real, seen: true }),
        ...replay,
        ...menu,
      },
      occasional: {},
    };
  const today = course.mode.dated &&
    course.name !== dateOf(now()) && { [words.results.today]: () => go('daily', {}) };
  const rematch = duel && {
    [words.duel.rematch]: () =>
      go('play', { challenge: rematchChallenge(course, words.bird(duel.friend), Math.random) }, 'cover'),
  };
  const number = reachedStage(services.store.save, course);
  const map = number && { [words.journey.map]: () => go('journey', { from: number }, 'cover') };
  const remix = course.stage && { [words.workshop.remix]: () => go('workshop', { remix: course }, 'cover') };
  if (winsDuel)
    return {
      main: { [words.duel.sendBack]: share },
      second: {},
      small: { [words.playAgain]: again, ...replay, ...menu },
      occasional: { ...rematch, ...today, ...map, ...remix },
    };
  const second = { [words.share.heading]: share };
  if (number)
    return {
      main: { [words.journey.next]: () => flyOn(services, result) },
      second,
      small: { [words.playAgain]: again, ...map, ...menu },
      occasional: { ...replay, ...remix },
    };
  if (course.stage)
    return {
      main: { [words.playAgain]: again },
      second,
      small: { ...replay, ...menu },
      occasional: { ...today, ...rematch, ...remix },
    };
  const outlasted = race.racers.some((racer) => racer.flyer.runAt(tick + 1).tick > tick);
  return {
    main: { [words.playAgain]: again },
    second,
    small: {
      [words.results.practice]: () =>
        go('play', { challenge: practiceChallenge(contest, flyer), last: result }),
      ...replay,
      ...menu,
    },
    occasional: {
      ...today,
      ...(outlasted ? { [words.results.watchRest]: () => go('replay', { result, rest: true }) } : rematch),
    },
  };
}
