import { expect, test } from 'vitest';
import { completed } from '../../../../src/engine/slices.ts';
import { termsOf } from '../../../../src/game/attempts/table.ts';
import { recalling, scoring } from '../../../../src/game/flight/flight.ts';
import { compareFlights, placeAmong } from '../../../../src/game/flight/ranking.ts';
import { resume } from '../../../../src/game/flight/resume.ts';
import { unpackFlaps } from '../../../../src/game/link/flaps.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { replay } from '../../../../src/game/rules/run.ts';
import { flockKey } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { courseNamed } from '../../../support/runs.ts';

const flights = [
  { score: 20, crashes: 0 },
  { score: 20, crashes: 3 },
  { score: 19, crashes: 0 },
  { score: 2 },
];

test('more gates win, and then fewer crashes', () => {
  for (const [i, a] of flights.entries())
    for (const [j, b] of flights.entries())
      expect(Math.sign(compareFlights(a, b)) || 0).toBe(Math.sign(j - i));
});

test('equal flights share a place', () => {
  expect([...flights, flights[1]].map((flight, _, all) => placeAmong(all, flight))).toEqual([1, 2, 4, 5, 2]);
});

test('scoring drops the flaps that come after a run’s end', () => {
  for (const course of [courseNamed('any'), journeyCourse(1)]) {
    const flaps = solve(course, Math.min(course.gates, 20));
    const { flaps: kept, ticks } = completed(scoring(course, [...flaps, 90_000]));
    expect([unpackFlaps(kept), ticks]).toEqual([flaps, replay(course, flaps).tick]);
  }
});

test('a waiting Migration is flown once, however often it is taken up, and each bird has its own flaps', () => {
  const flown = courseNamed('~2.waiting', migration);
  const stored = { ...completed(scoring(flown, solve(flown, 12))), course: flockKey(flown) };
  const save = { ...EMPTY_SAVE, migrations: { latest: stored } };
  const renewed = () => termsOf({ kind: 'migration' }).renew(undefined, save).course;
  const followed = () => completed(recalling(renewed(), stored.flaps, stored.ticks));
  expect(new Set([followed(), followed()]).size).toBe(1);

  const first = resume(renewed(), stored);
  const { inputs } = first;
  first.tries[0].flaps.push(1e6);
  expect(resume(renewed(), stored).inputs).toEqual(inputs);
});
