/** The label of each choice on the results, and what it does. */

import { contestOn, rematch } from '../../game/attempts/choosing.ts';
import type { Result } from '../../game/attempts/contest.ts';
import { BIRDS } from '../../game/progress/birds.ts';
import { hatch, makeOffers, type News, SLOWER_SPEED } from '../../game/progress/news.ts';
import type { Choice } from '../../game/results/choices.ts';
import type { Settings } from '../../game/save/schema.ts';
import { isBonus } from '../../game/stages/journey/index.ts';
import { birdName } from '../../ui/phrases/duel.ts';
import { goToStage, stopAfter } from '../go-to-stage.ts';
import type { Services } from '../services.ts';
import { startSharing } from '../sharing.ts';
import type { Action } from './results-view.ts';

function playAgain({ go }: Services, result: Result): void {
  const { again: contest } = result;
  if (contest.course.stage) go('play', { contest }, 'cover');
  else go('play', { contest, last: result });
}

/** The next stage after one of the Journey's, and otherwise the same again. */
function flyOn(services: Services, result: Result): void {
  const { journey } = result;
  if (journey && !isBonus(journey.number)) goToStage(services, stopAfter(journey.number));
  else playAgain(services, result);
}

export function actionsOf(
  services: Services,
  result: Result,
  { newBirds, offers }: News,
): Record<Choice | 'newBird', Action> {
  const { words, store, go, choose } = services;
  const { contest, duel, journey } = result;
  const { course } = contest;
  const real = contest.kind === 'practice' ? contest.real : result;
  const editor = contest.kind === 'trial' ? contest.editor : undefined;
  const friend = duel ? birdName(words, duel.friend) : '';
  const again = (): void => playAgain(services, result);
  const share = (): void => startSharing(services, { course, result });
  const [newBird = BIRDS[0]] = newBirds;
  const accept = (then: () => void) => (): void => {
    store.change(hatch(newBirds), makeOffers(offers));
    then();
  };
  const flyWith = (settings: Partial<Settings>): (() => void) =>
    accept(() => {
      choose(settings);
      // A friend's speed, once taken, would outlast the one just chosen.
      flyOn(
        services,
        settings.speed && result.again.speed ? { ...result, again: contestOn(store.save, course) } : result,
      );
    });
  return {
    newBird: [words.results.fly(words.birds.each[newBird.id]), flyWith({ look: BIRDS.indexOf(newBird) })],
    slower: [words.results.offers.slower, flyWith({ speed: Math.min(SLOWER_SPEED, store.settings.speed) })],
    journey: [words.results.offers.journey, accept(() => goToStage(services, 1))],
    again: [words.playAgain, again],
    rewind: [words.results.rewind, again],
    next: [words.journey.next, () => flyOn(services, result)],
    share: [words.share.heading, share],
    send: [words.workshop.send, share],
    sendBack: [words.duel.sendBack, share],
    edit: [words.workshop.edit, () => go('workshop', { editor }, 'cover')],

    realAgain: [words.playAgain, () => go('play', { contest: real.again })],
    realRun: [words.results.realRun, () => go('game-over', { result: real, seen: true })],
    replay: [words.replay.heading, () => go('replay', { result })],

    rematch: [
      words.duel.rematch,
      () => go('play', { contest: rematch(course, friend, Math.random) }, 'cover'),
    ],

    map: [words.journey.map, () => go('journey', { from: journey?.number }, 'cover')],
    calendar: [words.daily.calendar, () => go('daily', {})],
    menu: [words.screens.menu, () => go('menu', {}, 'cover')],
  };
}
