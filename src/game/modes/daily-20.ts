import { isDate } from '../calendar/dates.ts';
import { refuse } from '../input/refusal.ts';
import { daily20Stage } from '../stages/daily-20-stage.ts';
import { DAILY_GATES } from '../stages/daily-twists.ts';
import { Layout } from '../stages/layout.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** The Daily of 2027's first days, which links and past days still name. */
export const daily20: Mode = {
  ...classic,
  id: 'daily20',
  gates: DAILY_GATES,
  code: 4,
  crashCost: 'gate',
  dated: true,
  stageOf: (date) => new Layout(isDate(date) ? daily20Stage(date) : refuse('not-a-stage')),
};
