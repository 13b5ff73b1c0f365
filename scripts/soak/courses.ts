import { dateOfDay, dayOfDate } from '../../src/game/calendar/dates.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { corridorOf } from '../../src/game/pilots/corridor.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { daily20, daily30, dailyMix } from '../../src/game/retired-dailies/modes.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { proveFlight, proveRestarts } from './proofs.ts';

const GATES = 100;
/** A retired Daily is flown only from a link or a save that an earlier release made. */
const RETIRED_SHARE = 0.1;

function prove(course: Course): void {
  const gates = Math.min(GATES, course.gates);
  proveFlight(course, gates, solve(course, gates));
  if (course.terrain) proveRestarts(course, 0, gates, corridorOf(course));
}

export function soakCourses(seed: number, courses: number, days: number): string {
  const retired = Math.ceil(days * RETIRED_SHARE);
  for (const mode of [classic, rush])
    for (let i = 0; i < courses; i++) prove(createCourse(mode, `${seed} ${i}`));
  for (const mode of [daily30, daily20, dailyMix])
    for (let i = 0; i < retired; i++) prove(createCourse(mode, dateOfDay(dayOfDate('2027-01-01') + i)));
  return `${courses} courses of ${GATES} gates in Classic and in Rush, and ${retired} Dailies of each retired kind, all passed`;
}
