import { createRandom } from '../../src/engine/random.ts';
import { freshContest } from '../../src/game/attempts/fresh.ts';
import { GOALS } from '../../src/game/missions/goals.ts';
import { MISSIONS } from '../../src/game/missions/list.ts';
import { isDoneBy, stageAt } from '../../src/game/missions/missions.ts';
import { modeById } from '../../src/game/modes/index.ts';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import { plannerFor } from '../../src/game/pilots/path-planner.ts';
import { nextFlap } from '../../src/game/pilots/pilot.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { CRASHED, FINISHED, FLAPPED } from '../../src/game/rules/bird-state.ts';
import { canRestart, copyRun, step } from '../../src/game/rules/run.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';
import { attemptAt, contestFor, dailyAt, flyAttempt, moment } from './runs.ts';
import { crash } from './stages.ts';

const DATE = '2027-01-12';
const now = moment(DATE);
const TICKS_A_CHOICE = 6;
const FIVE_A_SECOND = 24;
const MOST_TICKS = 20_000;

/** An attempt at a mission's place, by a player who has done every mission before it and opened every stage. */
export function attemptFor(mission) {
  const { place } = mission;
  const save = {
    ...EMPTY_SAVE,
    feathers: Object.fromEntries(STAGES.map(({ id }) => [id, 1])),
    missions: Object.fromEntries(MISSIONS.slice(0, MISSIONS.indexOf(mission)).map(({ id }) => [id, true])),
  };
  const course = place === 'daily' ? dailyAt(DATE) : journeyCourse(stageAt(place));
  return attemptAt(course ? contestFor(course) : freshContest(modeById(place)), { save, now });
}

function flownOn(flown, flap) {
  const run = copyRun(flown.run);
  let { log } = flown;
  for (let ticks = 0; ticks < TICKS_A_CHOICE && !run.ending; ticks++) {
    const events = step(run, flap && !ticks);
    if (!events) continue;
    const { tick, y, form, score, followers, lastGrazedGate } = run;
    log = [...log, { events, tick, y, form, score, followers, lastGrazedGate }];
  }
  const inputs = flap ? [...flown.inputs, flown.run.tick] : flown.inputs;
  const { contest, merit } = flown;
  const { score, seeds } = run;
  return { contest, merit, run, log, inputs, score, seeds, finished: run.ending === FINISHED };
}

/** Searches for flaps, five a second at most, keeping the best flight so far at each height and speed. */
export function bestFlight(mission, attempt) {
  const { measure, must } = GOALS[mission.goal];
  const meritOf = (flown) => (must ? -measure(flown) : measure(flown) + flown.seeds.length / 100);
  let flights = [flownOn({ ...attempt.flown(now), inputs: [], merit: -Infinity }, true)];
  while (!flights[0].finished && flights[0].run.tick < MOST_TICKS) {
    const best = new Map();
    for (const flown of flights)
      for (const flap of flown.run.tick - flown.run.lastFlap >= FIVE_A_SECOND ? [false, true] : [false]) {
        const next = flownOn(flown, flap);
        const { y, velocity, direction, ending } = next.run;
        if (ending === CRASHED) continue;
        if (next.log !== flown.log) next.merit = meritOf(next);
        if (next.merit >= mission.count && isDoneBy(mission, next)) return next;
        const key = ((Math.round(y / 7) * 99 + Math.round(velocity / 54)) * 2 + direction) | 0;
        if (!(best.get(key)?.merit >= next.merit)) best.set(key, next);
      }
    if (!best.size) break;
    flights = [...best.values()];
  }
  return flights.reduce((a, b) => (b.merit > a.merit ? b : a));
}

/** The result of a flight that goes for a mission. */
export function flightFor(mission) {
  const attempt = attemptFor(mission);
  if (mission.goal === 'lastBird') crash(attempt, attempt.flyer.run.followers, now);
  const flaps =
    mission.goal === 'exactly' ? solve(attempt.course, mission.count) : bestFlight(mission, attempt).inputs;
  return flyAttempt(attempt, flaps, { now }).finish(now);
}

/** Rehearsing a course is slow, so each place's is kept. */
const planners = {};

/** The result of a simulated beginner who only tries to get through. */
export function plainFlight(mission, seed) {
  const attempt = attemptFor(mission);
  const { flyer, course } = attempt;
  planners[mission.place] ??= plannerFor(course);
  const [random, path] = [createRandom(seed), planners[mission.place]];
  attempt.start(now);
  do {
    attempt.restart();
    while (!flyer.run.ending) {
      const events = flyer.step();
      if (events) attempt.note(events, now);
      if (events & FLAPPED) flyer.flapAt(nextFlap(flyer.run, 45, random, path?.aim));
    }
  } while (canRestart(flyer.run) && flyer.tries.length < 99);
  return attempt.finish(now);
}
