import assert from 'node:assert/strict';
import { dateOfDay, dayOfDate } from '../../src/game/calendar/dates.ts';
import { hasWayOn, restartPoint } from '../../src/game/flight/restart.ts';
import { MODES } from '../../src/game/modes/index.ts';
import { journey } from '../../src/game/modes/journey.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { replay } from '../../src/game/rules/run.ts';

const GATES = 100;
const FIVE_A_SECOND = 24;

function prove(course: Course): void {
  const gates = Math.min(GATES, course.gates);
  const flaps = solve(course, gates) ?? [];
  const what = `${course.mode.id} course "${course.name}"`;
  assert.equal(replay(course, flaps).score, gates, `${what} was not passed`);
  assert(
    flaps.every((tick, i) => !i || tick - flaps[i - 1] >= FIVE_A_SECOND),
    `${what} needs more than 5 flaps a second`,
  );
  for (const gate of course.stage?.gates.keys() ?? [])
    assert(hasWayOn(restartPoint(course, gate)), `${what} dooms a restart after ${gate} gates`);
}

export function soakCourses(seed: number, courses: number, days: number): string {
  for (const mode of MODES.filter((each) => each !== journey)) {
    for (let i = 0; i < (mode.dated ? days : courses); i++) {
      prove(createCourse(mode, mode.dated ? dateOfDay(dayOfDate('2027-01-01') + i) : `${seed} ${i}`));
    }
  }
  return `${courses} courses of ${GATES} gates in each endless mode and ${days} Dailies of each kind, all passed`;
}
