/** The earlier kinds of Daily. A course's name is only its date, so they remain, unchanged, to rebuild old links and saves. */

import { isDate } from '../calendar/dates.ts';
import { GENERATORS } from '../content/index.ts';
import { refuse } from '../input/refusal.ts';
import { classic } from '../modes/classic.ts';
import type { Mode } from '../modes/mode.ts';
import { DAILY_GATES } from '../stages/daily-twists.ts';
import { Layout } from '../stages/layout.ts';

/** Plain pipes, where a crash ends the run. */
export const daily30: Mode = {
  ...classic,
  id: 'daily',
  label: 'daily',
  code: 1,
  gates: 30,
  dateIn: (date) => date,
};

function madeBy(generator: 'daily20Stage' | 'dailyMixStage'): Mode {
  return {
    ...daily30,
    gates: DAILY_GATES,
    crashCost: 'gate',
    stageOf: (date) => new Layout(isDate(date) ? GENERATORS.value[generator](date) : refuse('not-a-stage')),
  };
}

export const daily20: Mode = { ...madeBy('daily20Stage'), id: 'daily20', code: 4 };

export const dailyMix: Mode = { ...madeBy('dailyMixStage'), id: 'dailyMix', code: 6, seedsBreakTies: true };
