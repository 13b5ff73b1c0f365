/** Where the results lead: one main button, and three others. */

import { canRematch } from '../attempts/choosing.ts';
import type { ContestKind, Result } from '../attempts/contest.ts';
import { FEATHERS } from '../progress/feathers.ts';
import type { News, Offer } from '../progress/news.ts';
import { isBonus } from '../stages/journey/index.ts';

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
  | 'map'
  | 'calendar'
  | 'menu';

export const SENDING: readonly Choice[] = ['share', 'send', 'sendBack'];

export type Choices = [main: Choice, first: Choice, second: Choice, exit: Choice];

/** These flights are rehearsals. They bring no news, and always lead the same way. */
export const REHEARSALS: Partial<Record<ContestKind, Choices>> = {
  trial: ['send', 'edit', 'replay', 'menu'],
  practice: ['rewind', 'realAgain', 'realRun', 'menu'],
};

/** What may have changed since the flight, when its results are shown again. */
export interface Present extends Pick<News, 'offers'> {
  /** The flight of a duel has gone to the friend. */
  isSent: boolean;
}

/** A player who came back to a stage for its feathers goes on only once they have them all. */
function leadsOn({ journey }: Result): boolean {
  return (
    !!journey &&
    !isBonus(journey.number) &&
    (journey.isFirstFinish || journey.feathers.length === FEATHERS.length)
  );
}

export function choicesAfter(result: Result, { isSent, offers }: Present): Choices {
  const { kind, course } = result.contest;
  const rehearsal = REHEARSALS[kind];
  if (rehearsal) return rehearsal;

  const isHome = result.feathersAtHome !== undefined;
  const exit = result.journey || isHome ? 'map' : 'menu';
  if (result.winsDuel)
    return isSent && canRematch(course)
      ? ['rematch', 'share', 'again', exit]
      : ['sendBack', 'again', 'replay', exit];
  if (isHome) return ['share', 'again', 'replay', exit];
  if (result.daily) return ['share', 'calendar', 'replay', exit];
  if (offers.length === 2) return ['again', offers[0], offers[1], exit];
  return [leadsOn(result) ? 'next' : 'again', offers.at(0) ?? 'share', 'replay', exit];
}
