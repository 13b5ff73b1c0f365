import { expect, test } from 'vitest';
import { dailyNumber } from '../../../../src/game/calendar/days.ts';
import { readLink, writeLink } from '../../../../src/game/link/link.ts';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { daily20Twist as dailyTwist } from '../../../../src/game/stages/daily-twists.ts';
import { packStage, unpackStage } from '../../../../src/game/stages/packing.ts';
import { birdOn } from '../../../support/runs.ts';

const WEEK = [4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, '0')}`);

test('Dailies count from the first day of 2027', () => {
  expect(['2027-01-01', '2028-01-01'].map(dailyNumber)).toEqual([1, 366]);
});

test('each weekday has a twist of its own, in any year', () => {
  expect(new Set(WEEK.map((date) => dailyTwist(date))).size).toBe(7);
  expect(['1999-12-27', '2036-01-07'].map(dailyTwist)).toEqual([dailyTwist(WEEK[0]), dailyTwist(WEEK[0])]);
});

test.each(WEEK)('%s is a stage within the limits', (date) => {
  const course = createCourse(daily20, date);
  expect(unpackStage(packStage(course.stage))).toEqual(course.stage);
});

test('a link names the date, and gives back the stage', () => {
  const course = createCourse(daily20, WEEK[1]);
  expect(readLink(writeLink({ course, birds: [birdOn(course, 20)] })).course.stage).toEqual(course.stage);
});
