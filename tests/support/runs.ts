import { createCourse } from '../../src/game/course.ts';
import { Flyer } from '../../src/game/flyer.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { solve } from '../../src/game/solver.ts';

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

/** Applies a whole run to a save, as the play scene does. */
export function afterRun(save, contest, gates, now = moment('2027-01-01')) {
  const flyer = flown(contest.course, gates);
  const changes = [contest.started?.(now), contest.keep?.(flyer), contest.ended?.(flyer, now)];
  return changes.reduce((sofar, change) => change?.(sofar) ?? sofar, save);
}
