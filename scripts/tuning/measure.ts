import { createRandom } from '../../src/engine/random.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { plannerFor } from '../../src/game/pilots/path-planner.ts';
import { seedsOn } from '../../src/game/progress/feathers.ts';
import { FINISHED } from '../../src/game/rules/bird-state.ts';
import { PIPE_REACH } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { gateAhead } from '../../src/game/rules/course-queries.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import type { Layout } from '../../src/game/stages/layout.ts';
import { expert, flyThrough, type Player } from './players.ts';

/** The crashes of each of so many seeded flights, which take the courses in turn. Fewest first. */
export function flights(player: Player, courses: readonly Course[], count: number): number[] {
  const paths = courses.map((course) => plannerFor(course));
  return Array.from(
    { length: count },
    (_, seed) =>
      flyThrough(player, courses[seed % courses.length], createRandom(seed), paths[seed % courses.length])
        .crashGates.length,
  ).sort((a, b) => a - b);
}

export function median(sorted: readonly number[]): number {
  return sorted[Math.floor(sorted.length / 2)];
}

export function cleanShare(crashes: readonly number[]): number {
  return crashes.filter((count) => count === 0).length / crashes.length;
}

/** The share of an expert's flights that take every seed with no crash, when it goes for them. */
export function perfectShare(courses: readonly Course[], count: number): number {
  const perfect = Array.from({ length: count }, (_, seed) => {
    const course = courses[seed % courses.length];
    const { seeds, crashes } = flyThrough(expert, course, createRandom(seed), plannerFor(course, true));
    return !crashes && seeds.length === seedsOn(course);
  });
  return perfect.filter(Boolean).length / count;
}

/** The gates at which an expert who aims only at gaps crashes. After a crash it is put past that gate. */
function gatesFailedBlind(course: Course, seed: number): number[] {
  const random = createRandom(seed);
  const failed: number[] = [];
  for (let passed = 0; passed < course.gates; ) {
    const run = restartPoint(course, passed);
    expert(run, random);
    if (run.ending === FINISHED) break;
    failed.push(Math.max(passed, gateAhead(run, PIPE_REACH)));
    passed = Math.max(passed, ...failed) + 1;
  }
  return failed;
}

/** The gates that such an expert loses to the pieces: it crashes there, and does not with the pieces taken away. */
export function gatesLostToPieces(course: Course, count: number): number[] {
  const bare = stageCourse({ ...(course.stage as Layout), pieces: [] });
  return Array.from({ length: count }, (_, seed) => {
    const anyway = gatesFailedBlind(bare, seed);
    return gatesFailedBlind(course, seed).filter((gate) => !anyway.includes(gate)).length;
  }).sort((a, b) => a - b);
}
