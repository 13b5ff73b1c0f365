import { isDate } from '../calendar/dates.ts';
import { refuse } from '../input/refusal.ts';
import { Layout } from '../stages/layout.ts';
import { packStage, unpackStage } from '../stages/packing.ts';
import type { Stage } from '../stages/stage.ts';
import { journey } from './journey.ts';
import type { Mode } from './mode.ts';

const AFTER_DATE = '.';

export function dailyName(date: string, stage: Stage): string {
  return date + AFTER_DATE + packStage(stage);
}

/** A course's name is a date and a packed stage, so links and saves outlive any retuning of the Daily. */
export const daily: Mode = {
  ...journey,
  id: 'dailyStage',
  label: 'daily',
  code: 7,
  seedsBreakTies: true,
  dateIn: (name) => name.split(AFTER_DATE, 1)[0],
  stageOf(name) {
    const [date, packed = '', title] = name.split(AFTER_DATE);
    return isDate(date) && title === undefined ? new Layout(unpackStage(packed)) : refuse('not-a-stage');
  },
};
