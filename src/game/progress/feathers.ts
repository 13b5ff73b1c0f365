/** What the player has earned on the Journey. It is kept by a stage's id, so it outlasts any retuning. */

import type { Figures } from '../flight/try.ts';
import type { Course } from '../rules/course.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change, Save } from '../save/save.ts';
import { isBonus, JOURNEY, STAGES, stageNumberOf } from '../stages/journey/index.ts';
import { seedsIn } from '../stages/pieces/index.ts';
import type { Land } from '../stages/stage.ts';

/** A feather's place here is its bit in a save. */
export const FEATHERS = ['finish', 'seeds', 'clean'] as const;
export type Feather = (typeof FEATHERS)[number];

export const ALL_FEATHERS: number = JOURNEY.length * FEATHERS.length;
/** Of a land's, to open its bonus stage. */
export const FEATHERS_FOR_BONUS = 10;

export function seedsOn({ stage }: Course): number {
  return seedsIn(stage?.pieces ?? []).length;
}

export function feathersWon(course: Course, { finished, seeds, crashes }: Figures): Feather[] {
  const won = { finish: true, seeds: seeds.length === seedsOn(course), clean: !crashes };
  return finished ? FEATHERS.filter((feather) => won[feather]) : [];
}

/** Stages count from 1. */
export function feathersOn({ feathers }: Save, number: number): Feather[] {
  const bits = feathers[STAGES[number - 1]?.id] ?? 0;
  return FEATHERS.filter((_, bit) => bits & (1 << bit));
}

/** Along the way, or in one land of it. A bonus stage's never count. */
export function feathersInAll(save: Save, land?: Land): number {
  const counts = JOURNEY.map((stage, index) =>
    land && land !== stage.land ? 0 : feathersOn(save, index + 1).length,
  );
  return counts.reduce((sum, count) => sum + count);
}

/** Every stage up to this many is finished, and the one after is open. */
export function stagesFinished(save: Save): number {
  return JOURNEY.findLastIndex(({ id }) => save.feathers[id]) + 1;
}

export function isOpen(save: Save, number: number): boolean {
  if (!isBonus(number)) return number <= stagesFinished(save) + 1;
  return feathersInAll(save, STAGES[number - 1].land) >= FEATHERS_FOR_BONUS;
}

export function opensBonus(before: Save, after: Save): boolean {
  return STAGES.some(
    (_, index) => isBonus(index + 1) && isOpen(after, index + 1) && !isOpen(before, index + 1),
  );
}

/** The course's number on the Journey, if it is a stage that the player has reached. No other earns anything. */
export function reachedStage(save: Save, course: Course): number | undefined {
  const number = stageNumberOf(course);
  return number && isOpen(save, number) ? number : undefined;
}

export function awardFeathers(course: Course, figures: Figures): Change {
  const bits = feathersWon(course, figures).reduce(
    (sum, feather) => sum + (1 << FEATHERS.indexOf(feather)),
    0,
  );
  return (save) => {
    const number = reachedStage(save, course);
    return number && bits ? mergeIn({ feathers: { [STAGES[number - 1].id]: bits } })(save) : {};
  };
}
