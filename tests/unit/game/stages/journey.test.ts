import { describe, expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { completed } from '../../../../src/engine/slices.ts';
import { judge } from '../../../../src/game/flight/judge.ts';
import { hasWayOn } from '../../../../src/game/flight/restart.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { flightHome, journey, journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { corridorOf } from '../../../../src/game/pilots/corridor.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { secondsTo } from '../../../../src/game/rules/timing.ts';
import { giantOf } from '../../../../src/game/stages/giants/plans.ts';
import { earlierStageOf, JOURNEY, STAGES, stageNumberOf } from '../../../../src/game/stages/journey/index.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../../../../src/game/stages/journey/lands.ts';
import { packStage } from '../../../../src/game/stages/packing.ts';
import { isGiant, piecesOf, seedsIn } from '../../../../src/game/stages/pieces/index.ts';
import { LANDS } from '../../../../src/game/stages/stage.ts';
import { titleOf } from '../../../../src/ui/phrases/course-title.ts';
import { surprisesOn } from '../../../support/fairness.ts';
import { GIANTS } from '../../../support/giants.ts';
import { numberOf } from '../../../support/journey.ts';
import { fixture } from '../../../support/runs.ts';
import { courseWith } from '../../../support/stages.ts';

test('each stage is in the land that lists it', () => {
  expect(JOURNEY.map(({ stage }) => stage.land)).toEqual(
    JOURNEY_LANDS.flatMap(({ id, stages }) => stages.map(() => id)),
  );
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

test.each(['journey-30c84be.json', 'journey-9ae43b4.json'])(
  'each stage of %s is known as the one with its id, or as an earlier version of it',
  (file) => {
    const released = Object.entries(JSON.parse(fixture(file)));
    const courses = released.map(([, name]) => createCourse(journey, name));
    const ids = courses.map((course) => STAGES[(stageNumberOf(course) ?? earlierStageOf(course)) - 1]?.id);
    expect(ids).toEqual(released.map(([id]) => id));
    expect(courses.map(({ stage }) => packStage(stage))).toEqual(released.map(([, name]) => name));
  },
);

test('an earlier version says so, and is not that stage', () => {
  const course = createCourse(journey, JSON.parse(fixture('journey-30c84be.json'))['beach-ball']);
  expect([titleOf(wordsIn('en'), course), stageNumberOf(course)]).toEqual([
    `${numberOf('beach-ball')}. Beach Ball (earlier version)`,
    undefined,
  ]);
});

test('each form has two stages or more, and the first land has the rocket', () => {
  const landsWith = (form) =>
    JOURNEY.filter(({ stage }) => piecesOf(stage.pieces, form).length).map(({ stage }) => stage.land);
  for (const form of ['rocket', 'diver', 'bat']) expect(landsWith(form).length).toBeGreaterThanOrEqual(2);
  expect(landsWith('rocket')).toContain(LANDS[0]);
});

test('each land ends in its own giant, and has a bonus stage', () => {
  const giants = JOURNEY.flatMap(({ stage }, index) =>
    stage.pieces.filter(isGiant).map((giant) => [index + 1, giantOf(giant)]),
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
      expect([finished, crashes, seeds.length]).toEqual([true, 0, seedsIn(stage.pieces).length]);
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

    test('has no pipe at a change of form or at the next gate, and no hazard for half a second', () => {
      const changes = stage.formStretches.flatMap(({ gate, gates }) => [gate, gate + gates]);
      const traps = changes.filter((gate) => {
        const ticks = Array.from({ length: 60 }, (_, i) => gateDistance(gate) + 1 + i);
        const isBlocked = ticks.some((tick) => completed(stage.preparing())[tick]?.hazards.length);
        return isBlocked || stage.pipesAt(gate).length || stage.pipesAt(gate + 1).length;
      });
      expect(traps).toEqual([]);
    });

    test('shows each hazard for a second before it can hit, and lights a second of the way', () => {
      expect(surprisesOn(stage)).toEqual([]);
    });
  },
);
