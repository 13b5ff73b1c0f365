/** The earlier kinds of Daily. A course's name is only its date, so they remain, unchanged, to rebuild old links and saves. */

import { isDate } from '../calendar/dates.ts';
import { refuse } from '../input/refusal.ts';
import { classic } from '../modes/classic.ts';
import type { Mode } from '../modes/mode.ts';
import { DAILY_GATES } from '../stages/daily-twists.ts';
import { Layout } from '../stages/layout.ts';
import type { Stage } from '../stages/stage.ts';
import { daily20Stage } from './daily-20-stage.ts';
import { dailyMixStage } from './daily-mix-stage.ts';

/** Plain pipes, where a crash ends the run. */
export const daily30: Mode = {
  ...classic,
  id: 'daily',
  label: 'daily',
  code: 1,
  gates: 30,
  dateIn: (date) => date,
};

function madeBy(stageOn: (date: string) => Stage): Mode {
  return {
    ...daily30,
    gates: DAILY_GATES,
    crashCost: 'gate',
    stageOf: (date) => new Layout(isDate(date) ? stageOn(date) : refuse('not-a-stage')),
  };
}

export const daily20: Mode = { ...madeBy(daily20Stage), id: 'daily20', code: 4 };

export const dailyMix: Mode = { ...madeBy(dailyMixStage), id: 'dailyMix', code: 6, seedsBreakTies: true };
