import { wrap } from '../../engine/math.ts';
import { dayOfDate } from '../calendar/dates.ts';

export const DAILY_GATES = 20;

const A_MONDAY = '2027-01-04';
/** Monday first. Links name only a date, so this order is fixed. */
const WEEK = [
  'sliding-doors',
  'beach-day',
  'thermals',
  'bounce-house',
  'fireflies',
  'giant-day',
  'slow-sunday',
] as const;

export type TwistId = (typeof WEEK)[number];
/** The earlier Daily had no giant. */
export type Twist20Id = Exclude<TwistId, 'giant-day'> | 'dust-devils';

export function dailyTwist(date: string): TwistId {
  return WEEK[wrap(dayOfDate(date) - dayOfDate(A_MONDAY), WEEK.length)];
}

export function daily20Twist(date: string): Twist20Id {
  const twist = dailyTwist(date);
  return twist === 'giant-day' ? 'dust-devils' : twist;
}
