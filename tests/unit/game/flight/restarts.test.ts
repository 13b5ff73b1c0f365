import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { completed } from '../../../../src/engine/slices.ts';
import { flyerAtStart } from '../../../../src/game/flight/flyer.ts';
import { following, judge } from '../../../../src/game/flight/judge.ts';
import { hasWayOn } from '../../../../src/game/flight/restart.ts';
import { resume } from '../../../../src/game/flight/resume.ts';
import { packFlaps, unpackFlaps } from '../../../../src/game/link/flaps.ts';
import { journey } from '../../../../src/game/modes/journey.ts';
import { advise } from '../../../../src/game/pilots/coach.ts';
import { nextFlap } from '../../../../src/game/pilots/pilot.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { CRASHED, FINISHED, FLAPPED } from '../../../../src/game/rules/bird-state.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { copyRun, fly, startRun } from '../../../../src/game/rules/run.ts';
import { fixture, flyerOn } from '../../../support/runs.ts';
import { courseWith } from '../../../support/stages.ts';

/** A player who aims only at gaps gets through this one in the end. */
const course = createCourse(journey, JSON.parse(fixture('journey-9ae43b4.json'))['high-tide']);

const resumed = (on, inputs, ticks) => resume(on, { flaps: packFlaps(inputs), ticks });

/** Flies a clumsy player live, to the finish or until `watch` says to stop. */
function play(flyer, seed, watch = () => false) {
  const random = createRandom(seed);
  flyer.flapAt(flyer.run.tick);
  while (flyer.run.ending !== FINISHED && !watch(flyer)) {
    if (flyer.run.ending) flyer.flapAt(flyer.waitAtLastGate());
    if (flyer.step() & FLAPPED) flyer.flapAt(nextFlap(flyer.run, 55, random));
  }
  return flyer;
}

test.each([1, 2, 3])('the inputs of live flight %i, packed, give the figures that the player saw', (seed) => {
  const { inputs, figures } = play(flyerAtStart(course), seed);
  expect(figures.crashes).toBeGreaterThan(2);
  expect(judge(course, unpackFlaps(packFlaps(inputs)))).toEqual(figures);
});

test('a crash goes back to the last gate passed, and keeps the seeds', () => {
  const flaps = solve(courseWith(''), 2).filter((tick) => tick < gateDistance(0) + 40);
  const fallsThrough = Math.round(fly(startRun(courseWith('')), flaps, gateDistance(1) - 90).y);
  const flyer = flyerAtStart(courseWith(`seed x=-90 y=${fallsThrough}`));
  for (const tick of flaps) flyer.flapAt(tick);
  while (!flyer.run.ending) flyer.step();
  expect([flyer.figures.crashes, flyer.waitAtLastGate(), flyer.figures.crashes]).toEqual([
    1,
    gateDistance(0),
    1,
  ]);
  expect(flyer.run).toMatchObject({ y: 252, velocity: 0, score: 1, seeds: [0], ending: 0 });
  expect(flyer.figures.crashGates).toEqual([1]);
});

test('a ghost flies the path that got through, and seeks to any tick of it', () => {
  const { inputs, run } = play(flyerAtStart(course), 1);
  const [ghost, sought] = [flyerOn(course, inputs), flyerOn(course, inputs)];
  for (let tick = 1; tick <= run.tick; tick++) {
    expect(ghost.step() & CRASHED).toBe(0);
    if (tick % 50) continue;
    sought.seek(tick);
    expect(sought.run).toEqual(ghost.run);
  }
  expect(ghost.run).toEqual(run);
});

test('leaving at any moment keeps the crashes and the gates, and the flight goes on as one', () => {
  for (let ticks = 100; ticks < 3400; ticks += 173) {
    const { inputs, figures } = play(flyerAtStart(course), 2, (flyer) => flyer.figures.ticks >= ticks);
    const flyer = resumed(course, inputs, figures.ticks);
    expect(flyer.figures).toMatchObject({ crashes: figures.crashes, score: figures.score });
    expect(hasWayOn(flyer.run)).toBe(true);
    play(flyer, 3);
    expect(judge(course, flyer.inputs)).toEqual(flyer.figures);
  }
});

test('leaving just before a crash does not dodge it', () => {
  const intoThePipe = Array.from({ length: 22 }, (_, i) => i * 20);
  const pairs = courseWith('');
  const { ticks } = judge(pairs, intoThePipe);
  const crashesLeavingAt = (tick) => resumed(pairs, intoThePipe, tick).figures.crashes;
  expect([100, ticks - 5].map(crashesLeavingAt)).toEqual([0, 1]);
});

test('leaving just after a crash does not undo it', () => {
  const { inputs, figures } = play(flyerAtStart(course), 1, ({ run }) => run.ending);
  expect(resumed(course, inputs, figures.ticks)).toMatchObject({
    figures: { crashes: 1 },
    run: { ending: 0 },
  });
});

test('the longest inputs are judged in slices, and senseless ones end', () => {
  const mashing = Array.from({ length: 36_000 }, (_, i) => i * 12);
  expect([...following(course, mashing)].length).toBe(judge(course, mashing).crashes - 1);
  for (const inputs of [[], [0, 0, 0], [0, 900, 5], [0, Number.NaN], [0, 1e300], [0.5, -3]])
    expect(judge(course, inputs).finished).toBe(false);
});

test('the coach shows a way on from within the try that crashed', () => {
  let advised = 0;
  play(flyerAtStart(course), 5, (flyer) => {
    if (!flyer.run.ending) return false;
    const { from, flaps, goal } = completed(advise(flyer)).better;
    expect(from.tick).toBeGreaterThanOrEqual(flyer.takeOff);
    const better = fly(copyRun(from), flaps);
    expect(better.ending === FINISHED || better.distance >= goal).toBe(true);
    advised++;
    return false;
  });
  expect(advised).toBeGreaterThan(3);
});
