import { createRandom } from '../../src/engine/random.ts';
import { plannerFor } from '../../src/game/pilots/path-planner.ts';
import { seedsOn } from '../../src/game/progress/feathers.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { BIRD } from '../../src/game/rules/forms.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { isGiant } from '../../src/game/stages/pieces/index.ts';
import { beginner, expert, flyThrough, type Player, sighted } from './players.ts';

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

/** A beginner's crashes for each hundred gates of a stage that it flies in a form, and for each that it flaps. */
export function crashesByForm(
  course: Course,
  count: number,
): { inForms: number; flapping: number } | undefined {
  const { stage } = course;
  if (!stage?.formStretches.length) return undefined;
  const path = plannerFor(course);
  const crashes = Array.from(
    { length: count },
    (_, seed) => flyThrough(beginner, course, createRandom(seed), path).crashGates,
  ).flat();
  const rateWhere = (isFlapped: boolean): number => {
    const counts = (gate: number): boolean => (stage.formTo(gate) === BIRD) === isFlapped;
    return (100 * crashes.filter(counts).length) / count / [...stage.gates.keys()].filter(counts).length;
  };
  return { inForms: rateWhere(false), flapping: rateWhere(true) };
}

/** The crashes of a beginner who only sees, from a stage's giant's gate to the finish, in each of so many flights. Fewest first. */
export function crashesAtGiant(course: Course, count: number): number[] {
  const start = restartPoint(course, (course.stage?.pieces.find(isGiant)?.gate ?? 0) + 1);
  return Array.from(
    { length: count },
    (_, seed) => flyThrough(sighted, course, createRandom(seed), undefined, start).crashGates.length,
  ).sort((a, b) => a - b);
}
