import '../../scripts/support/content.ts';
import { readFileSync } from 'node:fs';
import { completed } from '../../src/engine/slices.ts';
import { Attempt } from '../../src/game/attempts/attempt.ts';
import { contestOn } from '../../src/game/attempts/choosing.ts';
import { termsOf } from '../../src/game/attempts/table.ts';
import { dailyOn } from '../../src/game/calendar/days.ts';
import { Flyer, flyerAtStart } from '../../src/game/flight/flyer.ts';
import { following } from '../../src/game/flight/judge.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { corridorOf } from '../../src/game/pilots/corridor.ts';
import { solve, solveFromRest } from '../../src/game/pilots/solver.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { replay, startRun } from '../../src/game/rules/run.ts';
import { applied, EMPTY_SAVE } from '../../src/game/save/save.ts';
import { SaveStore } from '../../src/game/save/save-store.ts';

export const courseNamed = (name, mode = classic) => createCourse(mode, name);

/** A flyer at the end of the given flaps, or of a solver's run through that many gates. */
export function flown(course, flapsOrGates) {
  const flyer = flyerAtStart(
    course,
    Array.isArray(flapsOrGates) ? [...flapsOrGates] : solve(course, flapsOrGates),
  );
  while (!flyer.run.ending) flyer.step();
  return flyer;
}

export const birdOn = (course, gates, more = {}) => ({
  tag: gates + 1,
  name: `Bird ${gates}`,
  namedAt: 0,
  look: 0,
  speed: 100,
  flaps: solve(course, gates),
  ...more,
});

/** Noon UTC on a date, as seen from a zone that many hours ahead. */
export const moment = (date, time = '12:00', hoursAhead = 0) => ({
  at: Date.parse(`${date}T${time}Z`) - hoursAhead * 3_600_000,
  zone: -hoursAhead * 60 || 0,
});

export const changed = (save, ...changes) => changes.flat().reduce(applied, save);

/** A store that holds a save and plays at a speed, without that speed being in the save. */
export function storeOf(save = EMPTY_SAVE, speed = 100) {
  const store = new SaveStore();
  store.rebase(save);
  store.settings = { ...store.settings, speed };
  return store;
}

export const contestFor = (course) => contestOn(EMPTY_SAVE, course);

export const dailyAt = (date) => dailyOn(EMPTY_SAVE, date);

/** A ghost of these inputs. */
export const flyerOn = (course, inputs) => new Flyer(completed(following(course, inputs)).tries);

/** As the play scene begins one. */
export function begin(chosen, store, now = moment('2027-01-01'), random = () => 0.5) {
  const contest = termsOf(chosen).renew(chosen, store.save, now, random);
  return new Attempt(contest, termsOf(contest), store);
}

export const attemptAt = (contest, { save, speed, now, random } = {}) =>
  begin(contest, storeOf(save, speed), now, random);

/** Flies an attempt as the play scene does, until its run ends or `untilTick` is next. */
export function flyAttempt(attempt, flaps, { now = moment('2027-01-01'), untilTick = Infinity } = {}) {
  const { flyer } = attempt;
  flyer.flapAt(flaps[0]);
  attempt.start(now);
  for (const tick of flaps) if (tick < untilTick) flyer.flapAt(tick);
  while (!flyer.run.ending && flyer.run.tick < untilTick) {
    const events = flyer.step();
    if (events) attempt.note(events, now);
  }
  return attempt;
}

/** A whole run of the given flaps, or of the solver's through that many gates. */
export function resultAfter(save, contest, gates, { now = moment('2027-01-01'), speed } = {}) {
  const attempt = attemptAt(contest, { save, speed, now });
  return flyAttempt(attempt, Array.isArray(gates) ? gates : solve(attempt.course, gates), { now }).finish(
    now,
  );
}

export const afterRun = (...run) => resultAfter(...run).save;

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

/** Flaps that pass every gate of a Daily but the last, and hit its pipe on the tick that would have finished. */
export function crashOnFinishLine(course) {
  const flaps = solve(course, 30);
  const finish = replay(course, flaps).tick;
  for (let back = 1; back < 120; back++) {
    for (let extra = 0; extra < back; extra++) {
      const tried = [
        ...flaps.filter((tick) => tick < finish - back),
        ...new Set([finish - back, finish - back + extra]),
      ];
      const { tick, score } = replay(course, tried);
      if (tick === finish && score === 29) return tried;
    }
  }
}

/** The solver's flaps through so many gates, along the line that goes for seeds or eggs. */
export const goingForEggs = (course, gates) =>
  solveFromRest(startRun(course), gateDistance(gates - 1), { corridor: corridorOf(course, true) });
