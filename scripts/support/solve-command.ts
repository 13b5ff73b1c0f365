import { parseArgs } from 'node:util';
import { hashText } from '../../src/engine/random.ts';
import { isDate } from '../../src/game/calendar/dates.ts';
import { dailyOn } from '../../src/game/calendar/days.ts';
import { cleanName } from '../../src/game/input/names.ts';
import { TAG_BITS } from '../../src/game/link/body.ts';
import { withinLimits } from '../../src/game/link/flaps.ts';
import { longestCourseName, writeLink } from '../../src/game/link/link.ts';
import { classic } from '../../src/game/modes/classic.ts';
import { daily } from '../../src/game/modes/daily.ts';
import { journey, journeyCourse } from '../../src/game/modes/journey.ts';
import { migration } from '../../src/game/modes/migration.ts';
import type { Mode } from '../../src/game/modes/mode.ts';
import { rush } from '../../src/game/modes/rush.ts';
import { solve, solvePerfectly } from '../../src/game/pilots/solver.ts';
import { daily20, daily30 } from '../../src/game/retired-dailies/modes.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { replay } from '../../src/game/rules/run.ts';
import { pressTimes } from '../../src/game/rules/timing.ts';
import { FULL_SPEED } from '../../src/game/save/limits.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';

const MOST_GATES = 20_000;
const MODES = new Map<string, Mode>(
  Object.entries({ classic, rush, migration, daily, 'daily-20': daily20, 'daily-30': daily30, journey }),
);
const MODE_NAMES = [...MODES.keys()].join('|');
export const USAGE = `usage: npm run -s solve -- --course NAME --gates N [--mode ${MODE_NAMES}] [--name NAME]`;

function fail(message: string): never {
  throw new Error(message);
}

function courseOf(modeName: string, name: string | undefined): Course {
  const mode = MODES.get(modeName) ?? fail(`There is no mode called "${modeName}".`);
  if (!name) fail('--course needs a name.');
  if (mode === journey)
    return journeyCourse(Number(name)) ?? fail(`A journey course is a stage, from 1 to ${STAGES.length}.`);
  if (mode.dateIn && !isDate(name)) fail(`A ${modeName} course is a date, such as 2027-01-31.`);
  return mode === daily ? dailyOn(EMPTY_SAVE, name) : createCourse(mode, name);
}

/** A stage is flown to its finish unless the arguments say otherwise. */
function gatesOf({ gates }: Course, text: string = gates < Infinity ? `${gates}` : ''): number {
  const most = Math.min(MOST_GATES, gates);
  if (!/^\d+$/.test(text) || Number(text) > most) fail(`--gates needs a whole number from 0 to ${most}.`);
  return Number(text);
}

function linkTo(course: Course, flaps: number[], name: string, gates: number): string | null {
  const fits =
    withinLimits(flaps).length === flaps.length && [...course.name].length <= longestCourseName(course.mode);
  const tag = hashText(name + gates) >>> (32 - TAG_BITS);
  const bird = { tag, name, namedAt: 0, look: 0, speed: FULL_SPEED, flaps };
  return fits ? writeLink({ course, birds: [bird] }) : null;
}

/** What `npm run solve` prints. It throws for wrong arguments. */
export function solveCommand(args: string[]): object {
  const { values } = parseArgs({
    args,
    options: {
      course: { type: 'string' },
      gates: { type: 'string' },
      mode: { type: 'string', default: 'classic' },
      name: { type: 'string', default: 'Solver' },
    },
  });
  const course = courseOf(values.mode, values.course);
  const gates = gatesOf(course, values.gates);
  const isWholeStage = course.stage && gates === course.gates;
  const flaps =
    (isWholeStage ? solvePerfectly(course) : solve(course, gates)) ?? fail('No run passes that many gates.');
  return {
    course: course.stage ? values.course : course.name,
    mode: values.mode,
    score: replay(course, flaps).score,
    flaps,
    times: course.terrain && pressTimes(course, flaps),
    link: linkTo(course, flaps, cleanName(values.name), gates),
  };
}
