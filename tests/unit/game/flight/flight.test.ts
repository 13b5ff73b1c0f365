import { expect, test } from 'vitest';
import { completed } from '../../../../src/engine/slices.ts';
import { scoring } from '../../../../src/game/flight/flight.ts';
import { compareFlights, placeAmong } from '../../../../src/game/flight/ranking.ts';
import { unpackFlaps } from '../../../../src/game/link/flaps.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { replay } from '../../../../src/game/rules/run.ts';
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
