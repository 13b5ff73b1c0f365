/** Where the results lead: one main button, and three others. */

import { canRematch } from '../attempts/challenges.ts';
import { FEATHERS } from '../progress/feathers.ts';
import type { News, Offer } from '../progress/news.ts';
import { isBonus, isFlightHome } from '../stages/journey/index.ts';
import type { Result } from './result.ts';

export type Choice =
  | Offer
  | 'again'
  | 'rewind'
  | 'next'
  | 'share'
  | 'send'
  | 'sendBack'
  | 'edit'
  | 'realAgain'
  | 'realRun'
  | 'replay'
  | 'rematch'
  | 'newBird'
  | 'map'
  | 'calendar'
  | 'menu';

export const SENDING: readonly Choice[] = ['share', 'send', 'sendBack'];

export type Choices = [main: Choice, first: Choice, second: Choice, exit: Choice];

/** What may have changed since the flight, when its results are shown again. */
export interface Present extends News {
  /** The flight of a duel has gone to the friend. */
  isSent: boolean;
}

/** A player who came back to a stage for its feathers goes on only once they have them all. */
function leadsOn({ stageNumber, isFirstFinish, feathers }: Result): boolean {
  return !!stageNumber && !isBonus(stageNumber) && (isFirstFinish || feathers.length === FEATHERS.length);
}

export function choicesAfter(result: Result, { isSent, newBirds, offers }: Present): Choices {
  const { kind, course } = result.contest;
  if (kind === 'trial') return ['send', 'edit', 'replay', 'menu'];
  if (kind === 'practice') return ['rewind', 'realAgain', 'realRun', 'menu'];

  const isOnMap = result.stageNumber || isFlightHome(course);
  const exit = isOnMap ? 'map' : 'menu';
  const second = newBirds.length ? 'newBird' : 'replay';
  if (result.winsDuel)
    return isSent && canRematch(course)
      ? ['rematch', 'share', 'again', exit]
      : ['sendBack', 'again', second, exit];
  if (isFlightHome(course)) return ['share', 'again', second, exit];
  if (result.daily) return [result.daily.isOtherKind ? 'again' : 'share', 'calendar', second, exit];
  if (offers.length === 2) return ['again', offers[0], offers[1], exit];
  return [leadsOn(result) ? 'next' : 'again', offers.at(0) ?? 'share', second, exit];
}
