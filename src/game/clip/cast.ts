import { contestOn } from '../attempts/choosing.ts';
import { termsOf } from '../attempts/table.ts';
import { ghostOf } from '../flight/flight.ts';
import type { Racer } from '../flight/race.ts';
import type { Course } from '../rules/course.ts';
import { birdKey } from '../save/merge.ts';
import type { FlockBird, Save } from '../save/schema.ts';

/** A shared flight, with the followers and the friends that fly on its course. */
export function castOf(save: Save, course: Course, bird: FlockBird): Racer[] {
  const contest = contestOn(save, course);
  const [player, ...ghosts] = termsOf(contest).lineUp({ contest, speed: bird.speed }, save);
  return [
    { ...player, flyer: ghostOf(course, bird), look: bird.look, role: 'replay', goals: undefined },
    ...ghosts.filter(({ friend }) => friend && birdKey(friend) !== birdKey(bird)),
  ];
}
