import { describe, expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { hasWayOn, restartPoint } from '../../../../src/game/flight/restart.ts';
import { judge } from '../../../../src/game/flight/try-log.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { flightHome, journey, journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { corridorOf } from '../../../../src/game/pilots/corridor.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { secondsTo } from '../../../../src/game/rules/timing.ts';
import { earlierStageOf, JOURNEY, STAGES, stageNumberOf } from '../../../../src/game/stages/journey/index.ts';
import { LAST_STAGES } from '../../../../src/game/stages/journey/lands.ts';
import { packStage } from '../../../../src/game/stages/packing.ts';
import { isGiant, piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { titleOf } from '../../../../src/ui/phrases/course-title.ts';
import { surprisesOn } from '../../../support/fairness.ts';
import { GIANTS } from '../../../support/giants.ts';
import { fixture } from '../../../support/runs.ts';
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

test('a released stage is known as an earlier version of the one with its id', () => {
  const released = Object.entries(JSON.parse(fixture('journey-30c84be.json')));
  const courses = released.map(([, name]) => createCourse(journey, name));
  expect(courses.map((course) => JOURNEY[earlierStageOf(course) - 1].id)).toEqual(released.map(([id]) => id));
  expect(courses.map(({ stage }) => packStage(stage))).toEqual(released.map(([, name]) => name));
  expect([titleOf(wordsIn('en'), courses[4]), stageNumberOf(courses[4])]).toEqual([
    '5. Beach Ball (earlier version)',
    undefined,
  ]);
});

test('each land ends in its own giant, and has a bonus stage', () => {
  const giants = JOURNEY.flatMap(({ stage }, index) =>
    stage.pieces.filter(isGiant).map(({ kind }) => [index + 1, kind]),
  );
  expect(giants).toEqual(GIANTS.map((kind, land) => [LAST_STAGES[land], kind]));
  expect(STAGES.slice(JOURNEY.length).map(({ stage }) => stage.land)).toEqual(LANDS);
});

describe.each([...STAGES.map(({ id }, i) => [id, journeyCourse(i + 1)]), ['the flight home', flightHome()]])(
  '%s',
  (_, course) => {
    const { stage } = course;

    test('gives three feathers in one run of 20 to 60 seconds, at five flaps a second', () => {
      const flaps = solvePerfectly(course);
      const { finished, crashes, seeds, ticks } = judge(course, flaps);
      expect([finished, crashes, seeds.length]).toEqual([true, 0, piecesOf(stage.pieces, 'seed').length]);
      expect(flaps.every((tick, i) => !i || tick - flaps[i - 1] >= 24)).toBe(true);
      expect(secondsTo(course, ticks)).toSatisfy((seconds) => seconds >= 20 && seconds <= 60);
    });

    test('dooms no restart', () => {
      const corridor = corridorOf(course);
      expect(
        [...stage.gates.keys()].filter((score) => !hasWayOn(restartPoint(course, score), corridor)),
      ).toEqual([]);
    });

    test('narrows no opening below 104, except under an hourglass', () => {
      expect(
        stage.gates.filter(({ opening }, gate) => opening < 104 && stage.timeScale(gateDistance(gate)) === 1),
      ).toEqual([]);
    });

    test('shows each hazard for a second before it can hit, and lights a second of the way', () => {
      expect(surprisesOn(stage)).toEqual([]);
    });
  },
);
