/** Where the results lead. */

import { canRematch } from '../attempts/challenges.ts';
import { isBonus, isFlightHome } from '../stages/journey/index.ts';
import type { Result } from './result.ts';

export type Choice =
  | 'again'
  | 'rewind'
  | 'next'
  | 'share'
  | 'send'
  | 'sendBack'
  | 'edit'
  | 'practice'
  | 'realAgain'
  | 'realRun'
  | 'replay'
  | 'watchRest'
  | 'rematch'
  | 'remix'
  | 'map'
  | 'today'
  | 'menu';

export const SENDING: readonly Choice[] = ['share', 'send', 'sendBack'];

export interface Choices {
  main: Choice;
  /** Beside the main button. */
  second?: Choice;
  small: Choice[];
  /** Under the card. */
  occasional: Choice[];
}

export function choicesAfter(
  { contest, duel, winsDuel, stageNumber, isOutlasted }: Result,
  today: string,
): Choices {
  const { kind, course } = contest;
  const applies: Partial<Record<Choice, unknown>> = {
    today: course.mode.dated && course.name !== today,
    rematch: duel && canRematch(course),
    map: stageNumber,
    remix: course.stage,
  };
  const some = (...choices: Choice[]): Choice[] => choices.filter((choice) => applies[choice]);

  if (kind === 'trial')
    return { main: 'send', second: 'edit', small: ['again', 'replay', 'menu'], occasional: [] };
  if (kind === 'practice')
    return { main: 'rewind', second: 'realAgain', small: ['realRun', 'replay', 'menu'], occasional: [] };
  if (winsDuel)
    return {
      main: 'sendBack',
      small: ['again', 'replay', 'menu'],
      occasional: some('rematch', 'today', 'map', 'remix'),
    };
  if (isFlightHome(course))
    return { main: 'share', second: 'map', small: ['again', 'replay', 'menu'], occasional: [] };
  if (stageNumber && isBonus(stageNumber))
    return { main: 'map', second: 'share', small: ['again', 'replay', 'menu'], occasional: ['remix'] };
  if (stageNumber)
    return {
      main: 'next',
      second: 'share',
      small: ['again', 'map', 'menu'],
      occasional: ['replay', 'remix'],
    };
  if (course.stage)
    return { main: 'again', second: 'share', small: ['replay', 'menu'], occasional: some('today', 'remix') };
  return {
    main: 'again',
    second: 'share',
    small: ['practice', 'replay', 'menu'],
    occasional: isOutlasted ? [...some('today'), 'watchRest'] : some('today', 'rematch'),
  };
}
