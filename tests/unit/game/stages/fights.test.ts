import { describe, expect, test } from 'vitest';
import { hasWayOn } from '../../../../src/game/flight/restart.ts';
import { BitWriter } from '../../../../src/game/link/bits.ts';
import { journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { corridorOf } from '../../../../src/game/pilots/corridor.ts';
import { solve, solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import {
  FINISHED,
  GIANT_FELL,
  GIANT_FLED,
  GIANT_HIT,
  HIT_WEAK_SPOT,
  TOOK_SEED,
} from '../../../../src/game/rules/bird-state.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { replay, startRun, step } from '../../../../src/game/rules/run.ts';
import { fightOf, fightStage } from '../../../../src/game/stages/giants/fights.ts';
import { attacksOf, defeatTick, giantTicks } from '../../../../src/game/stages/giants/plans.ts';
import { showOf } from '../../../../src/game/stages/giants/show.ts';
import { standingIn } from '../../../../src/game/stages/giants/standing.ts';
import { LAST_STAGES } from '../../../../src/game/stages/journey/lands.ts';
import { packStage, unpackStage } from '../../../../src/game/stages/packing.ts';
import { KINDS, piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { blowTick } from '../../../../src/game/stages/pieces/seed.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { surprises } from '../../../support/fairness.ts';
import { dumbPasses, hopelessMarks, rushedRestarts } from '../../../support/fight-checks.ts';
import { framesOf, GIANTS, ring } from '../../../support/giants.ts';

function expectFair(course) {
  expect({
    surprises: surprises(framesOf(course)),
    rushed: rushedRestarts(course),
    hopeless: hopelessMarks(course),
  }).toEqual({ surprises: [], rushed: [], hopeless: [] });
}

describe.each(GIANTS.flatMap((name) => attacksOf(name).map(({ id }, index) => [name, id, index + 1])))(
  'the %s’s %s',
  (name, _, number) => {
    const [gentlest, fiercest] = [1, 3].map((strength) => ring(name, strength, [number]));

    test('stops every dumb way, even at its gentlest', () => {
      expect(dumbPasses(gentlest)).toEqual([]);
    });

    test('at its fiercest, is announced, and leaves every restart half a second and a way on', () => {
      expectFair(fiercest);
      const corridor = corridorOf(fiercest);
      const gates = [...fiercest.stage.gates.keys()];
      expect(gates.filter((score) => !hasWayOn(restartPoint(fiercest, score), corridor))).toEqual([]);
    });

    test('has a weak spot that can be hit, and a face in a phone’s view when the blow lands', () => {
      const { stage } = fiercest;
      const [[fight], [spot]] = ['fight', 'weakspot'].map((kind) => piecesOf(stage.pieces, kind));
      expect(replay(fiercest, solvePerfectly(fiercest)).seeds.length).toBe(1);
      expect(showOf(fight, stage).faceAt(blowTick(spot))).toSatisfy(
        ({ x, y }) => x > 40 && x < 190 && y > 0 && y < 380,
      );
    });
  },
);

test.each(LAST_STAGES)('the fight of stage %i stops every dumb way, and is fair', (number) => {
  const course = journeyCourse(number);
  expect(dumbPasses(course)).toEqual([]);
  expectFair(course);
});

test('the checks can fail: by a weak giant, or by a restart in front of a wall', () => {
  const stage = fightStage('town', 'crane', 1, [2]);
  const cutShort = stageCourse({
    ...stage,
    gates: stage.gates.slice(0, 4),
    pieces: stage.pieces.slice(0, 1),
  });
  const low = stageCourse({ ...stage, gates: stage.gates.map((gate) => ({ ...gate, y: 300 })) });
  expect(dumbPasses(cutShort)).toContain('mashing every 10');
  expect(rushedRestarts(low)).toContain(5);
});

describe('a fight of two attacks', () => {
  const course = ring('crane', 1, [1, 3]);
  const [fight] = course.stage.pieces;
  const defeat = gateDistance(0) + defeatTick(fight);

  /** The fight's events in order, and how it stands after each. */
  function story(flaps) {
    const names = {
      [HIT_WEAK_SPOT]: 'spot',
      [GIANT_HIT]: 'blow',
      [GIANT_FELL]: 'fell',
      [GIANT_FLED]: 'fled',
    };
    const [run, told] = [startRun(course), []];
    while (!run.ending) {
      const events = step(run, flaps.includes(run.tick));
      expect(events & TOOK_SEED).toBe(0);
      for (const [event, name] of Object.entries(names))
        if (events & event) told.push(`${name} ${fightOf(run).lost}/${fightOf(run).pips}`);
    }
    return [...told, run.ending, fightOf(run).ending];
  }

  test('ends in a knock-out for a bird that hits both weak spots', () => {
    expect(story(solvePerfectly(course))).toEqual([
      ...['spot 1/2', 'blow 1/2', 'spot 2/2', 'blow 2/2', 'fell 2/2'],
      FINISHED,
      'knockedOut',
    ]);
  });

  test('is finished by a bird that only survives, and the giant gets away', () => {
    expect(story(solve(course, course.gates))).toEqual(['fled 0/2', FINISHED, 'gotAway']);
  });

  test('is not won by one hit, or by taking a weak spot out of the stage', () => {
    const endingOf = (stage, seeds) => standingIn(stage.pieces[0], stage, { tick: defeat, seeds }).ending;
    const fewer = stageCourse({ ...course.stage, pieces: course.stage.pieces.slice(0, 2) }).stage;
    expect([endingOf(course.stage, [2]), endingOf(fewer, [1])]).toEqual(['gotAway', 'gotAway']);
  });
});

test.each(GIANTS)('the %s’s two endings look different, and nothing in either can hit', (name) => {
  const { stage } = ring(name, 3, [1]);
  const [fight] = stage.pieces;
  const [from, to] = [gateDistance(0) + defeatTick(fight), giantTicks(fight)[1]];
  const [beaten, fleeing] = [false, true].map((getsAway) =>
    Array.from({ length: to - from }, (_, age) => showOf(fight, stage).actorsAt(from + age, getsAway)),
  );
  expect([...beaten, ...fleeing].flat().filter(({ radius }) => radius)).toEqual([]);
  expect([beaten, fleeing].map((ticks) => ticks.flat().some(({ name }) => name === 'dizzyStar'))).toEqual([
    true,
    false,
  ]);
});

test('an attack or a giant that this release lacks is out of range in a text, and newer in a link', () => {
  const text = (giant, first) =>
    `town 220 sky fight giant=${giant} strength=1 first=${first} second=0 third=0 fourth=0`;
  const packed = (giant, first) => {
    const writer = new BitWriter();
    for (const land of [15, 0]) writer.bits(land, 4);
    writer.number(1);
    writer.bits(1, 3);
    writer.bits(220 - 90, 8);
    writer.number(1);
    writer.bits(Object.keys(KINDS).indexOf('fight'), 6);
    writer.bits(giant - 1, 4);
    writer.bits(0, 2);
    for (const slot of [first - 1, 0, 0, 0]) writer.bits(slot, 4);
    return writer.finish();
  };
  expect(packed(1, 4)).toBe(packStage(parseStage(text(1, 4))));
  expect(() => unpackStage(packed(1, 5))).toThrow('link-newer');
  expect(() => unpackStage(packed(6, 1))).toThrow('link-newer');
  expect(() => parseStage(text(1, 5))).toThrow('stage-out-of-range');
  expect(() => parseStage(text(6, 1))).toThrow('stage-out-of-range');
});
