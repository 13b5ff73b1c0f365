import { describe, expect, test } from 'vitest';
import { dateOfDay, dayOfDate } from '../../../../src/game/calendar/dates.ts';
import { newDaily } from '../../../../src/game/calendar/days.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { dailyMix } from '../../../../src/game/retired-dailies/modes.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { dailyTwist } from '../../../../src/game/stages/daily-twists.ts';
import { isGiant, piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { surprisesOn } from '../../../support/fairness.ts';
import { flightsHash, stagesHash } from '../../../support/golden.ts';
import { fixture } from '../../../support/runs.ts';

const days = (count, courseOn = newDaily) =>
  Array.from({ length: count }, (_, day) => courseOn(dateOfDay(dayOfDate('2027-01-03') + day)));

test('every day has twenty gates and five seeds, ends on its narrowest three, and has a giant only on its day', () => {
  for (const { date: name, stage } of days(366)) {
    const openings = stage.gates.map(({ opening }) => opening);
    expect([openings.length, piecesOf(stage.pieces, 'seed').length], name).toEqual([20, 5]);
    expect(Math.max(...openings.slice(17)), name).toBeLessThan(Math.min(...openings.slice(0, 17)));
    expect(stage.pieces.filter(isGiant).map(({ attacks }) => attacks)).toEqual(
      dailyTwist(name) === 'giant-day' ? [1] : [],
    );
  }
});

describe.each(days(7).map((course) => [dailyTwist(course.date), course]))('%s', (_, course) => {
  test('is fair, and can be flown for every seed with no crash', () => {
    expect([surprisesOn(course.stage), !!solvePerfectly(course)]).toEqual([[], true]);
  });
});

test('each date’s stage is as it was released', () => {
  const retired = (date) => createCourse(dailyMix, date);
  expect({ stages: stagesHash(days(730, retired)), flights: flightsHash(days(35, retired)) }).toEqual(
    JSON.parse(fixture('rules-migration-v1.json')).daily,
  );
});
