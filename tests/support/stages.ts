import { flyerAtStart } from '../../src/game/flight/flyer.ts';
import { hasWayOn } from '../../src/game/flight/restart.ts';
import { scoreBird } from '../../src/game/flock/flock.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { corridorOf } from '../../src/game/pilots/corridor.ts';
import { solve, solveFromRest } from '../../src/game/pilots/solver.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { copyRun, fly } from '../../src/game/rules/run.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { flyAttempt, moment } from './runs.ts';

/** A stage of level gates, whose second has these pieces. */
export const courseWith = (pieces, gates = 4) =>
  stageCourse(parseStage(`town\n230 140\n230 140 ${pieces}\n${'230 140\n'.repeat(gates - 2)}`));

/** The flaps that take a waiting bird to the finish. */
export const flapsFrom = (run) =>
  solveFromRest(run, gateDistance(run.course.gates - 1), { corridor: corridorOf(run.course) });

/** A flyer at the finish, after falling to the ground so many times before the first gate. */
export function finishedAfter(course, crashes) {
  const flyer = flyerAtStart(course);
  for (let tries = 0; tries <= crashes; tries++) {
    flyer.waitAtLastGate();
    if (tries === crashes) for (const tick of flapsFrom(flyer.run)) flyer.flapAt(tick);
    while (!flyer.run.ending) flyer.step();
  }
  return flyer;
}

/** Sets a waiting bird off, and lets it fall, so many times. */
export function crash(attempt, times = 1, now = moment('2027-01-01')) {
  for (let crashes = 0; crashes < times; crashes++) {
    flyAttempt(attempt, [attempt.flyer.run.tick], { now }).save(now);
    attempt.restart();
  }
  return attempt;
}

/** Flies a waiting bird on to just past a gate, and leaves it there. */
export function flyPast(attempt, gates, now = moment('2027-01-01')) {
  const untilTick = gateDistance(gates - 1) + 1;
  flyAttempt(attempt, flapsFrom(attempt.flyer.run), { now, untilTick }).save(now);
  return attempt;
}

export function finish(attempt, now = moment('2027-01-01')) {
  return flyAttempt(attempt, flapsFrom(attempt.flyer.run), { now }).finish(now);
}

/** A friend's bird that finished a stage after so many crashes, as a flock holds it. */
export const friendAfter = (course, crashes, more) =>
  scoreBird(course, {
    tag: crashes + 2,
    name: `Friend ${crashes}`,
    namedAt: 0,
    look: 0,
    speed: 100,
    flaps: finishedAfter(course, crashes).inputs,
    ...more,
  });

/** Flaps that climb over the first gap and into its pipe. */
export const INTO_FIRST_PIPE = Array.from({ length: 12 }, (_, flap) => 40 * flap);

/** Whether the Workshop would call a stage passable. It does not wait for the rating. */
export function isPassable(stage) {
  const course = stageCourse(stage);
  const corridor = corridorOf(course);
  const fromRestarts = stage.gates.every((_, passed) => hasWayOn(restartPoint(course, passed), corridor));
  return fromRestarts && !!solve(course, course.gates);
}

/** Sets a waiting bird off on a climb, and leaves it just before its crash. */
export function leaveDoomed(attempt, now = moment('2027-01-01')) {
  const { run } = attempt.flyer;
  const flaps = Array.from({ length: 99 }, (_, flap) => run.tick + 20 * flap);
  flyAttempt(attempt, flaps, { now, untilTick: fly(copyRun(run), flaps).tick - 5 }).save(now);
}
