import { isDate } from '../calendar/dates.ts';
import { refuse } from '../input/refusal.ts';
import { DAILY_GATES, dailyStage } from '../stages/daily-stage.ts';
import { Layout } from '../stages/layout.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** Today's kind of Daily: a stage made from the date. */
export const daily: Mode = {
  ...classic,
  id: 'daily20',
  gates: DAILY_GATES,
  code: 4,
  dated: true,
  stageOf: (date) => new Layout(isDate(date) ? dailyStage(date) : refuse('not-a-stage')),
};
