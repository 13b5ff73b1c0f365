/** The Journey's story: the hawk steals an egg for each land, and that land's giant guards it. */

import type { Course } from '../rules/course.ts';
import type { Save } from '../save/save.ts';
import { stageNumberOf } from '../stages/journey/index.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../stages/journey/lands.ts';
import { BIRDS } from './birds.ts';
import { stagesFinished } from './feathers.ts';

/** The bird that each land hatches, and the stages that it takes. */
export const HATCHLINGS: { look: number; needs: number }[] = JOURNEY_LANDS.map(({ bird }, land) => ({
  look: BIRDS.findIndex(({ id }) => id === bird),
  needs: LAST_STAGES[land],
}));

/** The tick of the first stage on which the hawk takes the nest. */
export const THEFT_TICK = 230;

export function showsTheft(course: Course): boolean {
  return stageNumberOf(course) === 1;
}

/** The look of the bird whose egg the course's giant guards, if any. */
export function eggGuardedOn(course: Course): number | undefined {
  const number = stageNumberOf(course);
  return HATCHLINGS.find(({ needs }) => needs === number)?.look;
}

/** The looks of the birds that the player has freed on stages before this one. */
export function freedBefore(save: Save, course: Course): number[] {
  const finished = Math.min(stagesFinished(save), (stageNumberOf(course) ?? 0) - 1);
  return HATCHLINGS.filter(({ needs }) => needs <= finished).map(({ look }) => look);
}

/** The looks of the birds that a stage's finish is cheered for: a giant's captive, and after the last giant, all. */
export function rescuedBy(number: number): number[] {
  const isLast = number === LAST_STAGES.at(-1);
  return HATCHLINGS.filter(({ needs }) => isLast || needs === number).map(({ look }) => look);
}
