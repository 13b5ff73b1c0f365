/** The label of each choice on the results, and what it does. */

import type { Outcome } from '../../game/attempts/attempt.ts';
import { rematchChallenge } from '../../game/attempts/challenges.ts';
import { practiceChallenge } from '../../game/attempts/practice.ts';
import type { Choice } from '../../game/results/choices.ts';
import type { Result } from '../../game/results/result.ts';
import { isBonus } from '../../game/stages/journey/index.ts';
import { birdName } from '../../ui/phrases/duel.ts';
import { goToStage, stopAfter } from '../go-to-stage.ts';
import type { Services } from '../services.ts';
import { startSharing } from '../sharing.ts';
import type { Action } from './results-view.ts';

function playAgain({ go }: Services, outcome: Outcome): void {
  const { again: challenge, contest } = outcome;
  if (contest.course.stage) go('play', { challenge }, 'cover');
  else go('play', { challenge, last: outcome });
}

/** The next stage after one of the Journey's, and otherwise the same again. */
export function flyOn(services: Services, outcome: Outcome, { stageNumber }: Result): void {
  if (stageNumber && !isBonus(stageNumber)) goToStage(services, stopAfter(stageNumber));
  else playAgain(services, outcome);
}

export function actionsOf(services: Services, outcome: Outcome, result: Result): Record<Choice, Action> {
  const { words, go } = services;
  const { contest, duel, stageNumber } = result;
  const { course } = contest;
  const real = outcome.real ?? outcome;
  const editor = contest.kind === 'trial' ? contest.editor : undefined;
  const friend = duel ? birdName(words, duel.friend) : '';
  const again = (): void => playAgain(services, outcome);
  const share = (): void => startSharing(services, { course, outcome });
  return {
    again: [words.playAgain, again],
    rewind: [words.results.rewind, again],
    next: [words.journey.next, () => flyOn(services, outcome, result)],
    share: [words.share.heading, share],
    send: [words.workshop.send, share],
    sendBack: [words.duel.sendBack, share],
    edit: [words.workshop.edit, () => go('workshop', { editor }, 'cover')],
    practice: [
      words.results.practice,
      () => go('play', { challenge: practiceChallenge(outcome), last: outcome }),
    ],
    realAgain: [words.playAgain, () => go('play', { challenge: real.again })],
    realRun: [words.results.realRun, () => go('game-over', { outcome: real, seen: true })],
    replay: [words.replay.heading, () => go('replay', { outcome })],
    watchRest: [words.results.watchRest, () => go('replay', { outcome, followsGhosts: true })],
    rematch: [
      words.duel.rematch,
      () => go('play', { challenge: rematchChallenge(course, friend, Math.random) }, 'cover'),
    ],
    remix: [words.workshop.remix, () => go('workshop', { remix: course }, 'cover')],
    map: [words.journey.map, () => go('journey', { from: stageNumber }, 'cover')],
    today: [words.results.today, () => go('daily', {})],
    menu: [words.screens.menu, () => go('menu', {}, 'cover')],
  };
}
