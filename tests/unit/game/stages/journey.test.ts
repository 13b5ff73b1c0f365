import { describe, expect, test } from 'vitest';
import { flights, median } from '../../../../scripts/tuning/measure.ts';
import { beginner, listener } from '../../../../scripts/tuning/players.ts';
import { hasWayOn, restartPoint } from '../../../../src/game/flight/restart.ts';
import { judge } from '../../../../src/game/flight/try-log.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { secondsTo } from '../../../../src/game/rules/timing.ts';
import { JOURNEY, stageNumberOf } from '../../../../src/game/stages/journey/index.ts';
import { piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { courseWith } from '../../../support/stages.ts';

test('there are four stages in each land, in order', () => {
  expect(JOURNEY.map(({ stage }) => stage.land)).toEqual(LANDS.flatMap((land) => Array(4).fill(land)));
});

test('a course has a number only if it is that very stage', () => {
  const { stage, name } = JOURNEY[6];
  const others = [stageCourse({ ...stage, pieces: stage.pieces.slice(1) }), createCourse(classic, name)];
  expect([stageCourse(stage), ...others].map(stageNumberOf)).toEqual([7, undefined, undefined]);
});

test('the proofs can fail: by a seed in a pipe, or by a gate out of reach', () => {
  expect(solvePerfectly(courseWith('seed x=0 y=100', 2), 1000)).toBeUndefined();
  const gates = [
    { y: 340, opening: 80 },
    { y: 90, opening: 80 },
  ];
  const pieces = [{ kind: 'updraft', gate: 1, x: -78, lift: -100 }];
  expect(hasWayOn(restartPoint(stageCourse({ land: 'town', gates, pieces }), 1))).toBe(false);
});

describe.each(JOURNEY.map(({ id }, i) => [i + 1, id]))('stage %i, %s', (number) => {
  const course = journeyCourse(number);

  test('gives three feathers in one run of 20 to 45 seconds, at five flaps a second', () => {
    const flaps = solvePerfectly(course);
    const { finished, crashes, seeds, ticks } = judge(course, flaps);
    expect([finished, crashes, seeds.length]).toEqual([
      true,
      0,
      piecesOf(course.stage.pieces, 'seed').length,
    ]);
    expect(flaps.every((tick, i) => !i || tick - flaps[i - 1] >= 24)).toBe(true);
    expect(secondsTo(course, ticks)).toSatisfy((seconds) => seconds >= 20 && seconds <= 45);
  });

  test('dooms no restart', () => {
    expect([...course.stage.gates.keys()].filter((score) => !hasWayOn(restartPoint(course, score)))).toEqual(
      [],
    );
  });

  test('lets a beginner through, and a player who only listens', () => {
    expect(median(flights(beginner, [course], 11))).toBeLessThanOrEqual(number === 1 ? 2 : 25);
    expect(median(flights(listener(), [course], 7))).toBeLessThanOrEqual(5);
  });
});
