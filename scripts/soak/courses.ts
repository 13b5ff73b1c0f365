import assert from 'node:assert/strict';
import { dateOfDay, dayOfDate } from '../../src/game/calendar/dates.ts';
import { newDaily } from '../../src/game/calendar/days.ts';
import { hasWayOn } from '../../src/game/flight/restart.ts';
import { Flyway } from '../../src/game/migration/flyway.ts';
import { daily } from '../../src/game/modes/daily.ts';
import { MODES } from '../../src/game/modes/index.ts';
import { journey } from '../../src/game/modes/journey.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { corridorOf } from '../../src/game/pilots/corridor.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { dailyMix } from '../../src/game/retired-dailies/modes.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { replay } from '../../src/game/rules/run.ts';

const GATES = 100;
const TWO_ROUNDS = 10;
/** Its courses are three times as long, and among pieces. */
const MIGRATIONS_SHARE = 0.1;
const FIVE_A_SECOND = 24;

function prove(course: Course): void {
  const gates =
    course.terrain instanceof Flyway ? course.terrain.leg(TWO_ROUNDS).from : Math.min(GATES, course.gates);
  const flaps = solve(course, gates) ?? [];
  const what = `${course.mode.id} course "${course.name}"`;
  assert.equal(replay(course, flaps).score, gates, `${what} was not passed`);
  assert(
    flaps.every((tick, i) => !i || tick - flaps[i - 1] >= FIVE_A_SECOND),
    `${what} needs more than 5 flaps a second`,
  );
  const corridor = corridorOf(course);
  for (let gate = 0; corridor && gate < gates; gate++)
    assert(hasWayOn(restartPoint(course, gate), corridor), `${what} dooms a restart after ${gate} gates`);
}

export function soakCourses(seed: number, courses: number, days: number): string {
  // The Daily's stages stand for `dailyMix`, whose are the same.
  for (const mode of MODES.filter((each) => each !== journey && each !== dailyMix)) {
    const count = mode.dateIn ? days : mode === migration ? courses * MIGRATIONS_SHARE : courses;
    for (let i = 0; i < count; i++) {
      const name = mode.dateIn ? dateOfDay(dayOfDate('2027-01-01') + i) : `${seed} ${i}`;
      prove(mode === daily ? newDaily(name) : createCourse(mode, name));
    }
  }
  return `${courses} courses of ${GATES} gates in Classic and in Rush, ${courses * MIGRATIONS_SHARE} Migrations of two rounds, and ${days} Dailies of each kind, all passed`;
}
