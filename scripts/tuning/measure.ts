import { createRandom } from '../../src/engine/random.ts';
import { plannerFor } from '../../src/game/pilots/path-planner.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { crashesOf, type Player } from './players.ts';

/** The crashes of each of so many seeded flights, which take the courses in turn. Fewest first. */
export function flights(player: Player, courses: readonly Course[], count: number): number[] {
  const paths = courses.map(plannerFor);
  return Array.from({ length: count }, (_, seed) =>
    crashesOf(player, courses[seed % courses.length], createRandom(seed), paths[seed % courses.length]),
  ).sort((a, b) => a - b);
}

export function median(sorted: readonly number[]): number {
  return sorted[Math.floor(sorted.length / 2)];
}

export function cleanShare(crashes: readonly number[]): number {
  return crashes.filter((count) => count === 0).length / crashes.length;
}
