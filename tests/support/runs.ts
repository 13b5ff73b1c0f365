import { readFileSync } from 'node:fs';
import { Flyer } from '../../src/game/flight/flyer.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { createCourse } from '../../src/game/rules/course.ts';
import { replay } from '../../src/game/rules/run.ts';
import { applied } from '../../src/game/save/save.ts';

export const courseNamed = (name, mode = classic) => createCourse(mode, name);

/** A flyer at the end of the given flaps, or of a solver's run through that many gates. */
export function flown(course, flapsOrGates) {
  const flyer = new Flyer(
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

export const changed = (save, ...changes) => changes.filter(Boolean).reduce(applied, save);

/** Applies a whole run to a save, as the play scene does. */
export function afterRun(save, challenge, gates, { now = moment('2027-01-01'), speed = 100 } = {}) {
  const contest = challenge(speed, now);
  const flyer = flown(contest.course, gates);
  return changed(save, contest.started, contest.keep?.(flyer), ...(contest.ended?.(flyer, now) ?? []));
}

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
