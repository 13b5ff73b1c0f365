import { expect, test } from 'vitest';
import { dateOfDay, dayOfDate } from '../../../../src/game/calendar/dates.ts';
import { newDaily } from '../../../../src/game/calendar/days.ts';
import { dailyMix } from '../../../../src/game/retired-dailies/modes.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { packStage } from '../../../../src/game/stages/packing.ts';
import { flightsHash, stagesHash } from '../../../support/golden.ts';
import { fixture } from '../../../support/runs.ts';

const days = (count) =>
  Array.from({ length: count }, (_, day) => createCourse(dailyMix, dateOfDay(dayOfDate('2027-01-03') + day)));

test('each date’s stage is as it was released', () => {
  expect({ stages: stagesHash(days(730)), flights: flightsHash(days(35)) }).toEqual(
    JSON.parse(fixture('rules-migration-v1.json')).daily,
  );
});

test('the Daily keeps that stage up to 4 January 2027, and no longer', () => {
  const isKept = ({ date, stage }) => packStage(newDaily(date).stage) === packStage(stage);
  expect(days(4).map(isKept)).toEqual([true, true, false, false]);
});
