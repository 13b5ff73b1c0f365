import { isDate } from '../calendar/dates.ts';
import { refuse } from '../input/refusal.ts';
import { dailyStage } from '../migration/daily-stage.ts';
import { Layout } from '../stages/layout.ts';
import { daily20 } from './daily-20.ts';
import type { Mode } from './mode.ts';

/** Today's kind of Daily: a stage made from the date and Migration's stretches. */
export const daily: Mode = {
  ...daily20,
  id: 'dailyMix',
  code: 6,
  seedsBreakTies: true,
  stageOf: (date) => new Layout(isDate(date) ? dailyStage(date) : refuse('not-a-stage')),
};
