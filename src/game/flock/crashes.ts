import { ghostOf } from '../flight/flight.ts';
import type { Course } from '../rules/course.ts';
import { MOST_BIRDS } from '../save/limits.ts';
import type { Save } from '../save/save.ts';
import { friendsOn } from './flock.ts';

/** The gates at which friends crashed, the worst first. It asks only those whose ghosts fly, as each must be flown. */
export function crashGatesOfFriends(save: Save, course: Course): [gate: number, crashes: number][] {
  const counts = new Map<number, number>();
  for (const bird of friendsOn(save, course).slice(0, MOST_BIRDS))
    for (const gate of ghostOf(course, bird).figures.crashGates)
      counts.set(gate, (counts.get(gate) ?? 0) + 1);
  return [...counts].sort(([a, many], [b, more]) => more - many || a - b);
}
