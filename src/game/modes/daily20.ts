import { isDate } from '../dates.ts';
import { STAGED_DAILY } from '../days.ts';
import { refuse } from '../refusal.ts';
import { dailyStage } from '../stages/daily-stage.ts';
import { staged } from '../stages/staged.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** The Daily that is a stage. The 30-gate `daily` remains for the links and saves that name it. */
export const daily20: Mode = {
  ...classic,
  ...STAGED_DAILY,
  code: 4,
  dated: true,
  build: (date) => staged(daily20, isDate(date) ? dailyStage(date) : refuse('not-a-stage')),
};
