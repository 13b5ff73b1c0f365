import { expect, test } from 'vitest';
import { dateOfDay, dayOf } from '../../../../src/game/calendar/dates.ts';
import { streaks } from '../../../../src/game/calendar/streak.ts';
import { moment } from '../../../support/runs.ts';

const daysOf = (...moments) => Object.fromEntries(moments.map((each) => [dateOfDay(dayOf(each)), each]));
const march = (day, time, hoursAhead) => moment(`2027-03-${day}`, time, hoursAhead);

test('a streak lasts through the next day, and a missed day ends it', () => {
  const days = daysOf(march(10), march(11), march(12));
  expect([12, 13, 14].map((day) => streaks(days, march(day, '23:59')).current)).toEqual([3, 3, 0]);
  expect(streaks({ ...days, ...daysOf(march(14)) }, march(14))).toEqual({ current: 1, longest: 3 });
});

test('days count in their order, however a merge lists them', () => {
  expect(streaks(daysOf(march(12), march(10), march(11)), march(12)).current).toBe(3);
});

test('a short summer-time day changes nothing', () => {
  expect(
    streaks(daysOf(march(27, '23:59', 1), march(28, '23:59', 2), march(29, '00:01', 2)), march(29)).current,
  ).toBe(3);
});

test('a date skipped by flying over the date line is forgiven', () => {
  const beforeFlight = daysOf(march(10, '20:00', -8), march(11, '20:00', -8));
  const landed = march(13, '08:00', 11);
  expect(streaks(beforeFlight, landed).current).toBe(2);
  expect(streaks({ ...beforeFlight, ...daysOf(landed) }, landed).current).toBe(3);
});

test('a clock set back hides the streak only while it is wrong', () => {
  const days = daysOf(march(10), march(11), march(12));
  expect(streaks(days, moment('2020-01-01'))).toEqual({ current: 0, longest: 3 });
  expect(streaks(days, march(12)).current).toBe(3);
});

test('a Daily flown with the clock a year ahead is no streak today', () => {
  const days = daysOf(march(10), march(11), moment('2028-03-12'));
  expect([march(12), moment('2027-08-12')].map((now) => streaks(days, now).current)).toEqual([2, 0]);
});

test('flying west into yesterday keeps the day that was flown', () => {
  expect(streaks(daysOf(march(10), march(11, '08:00', 12)), march(10, '14:00', -8)).current).toBe(2);
});
