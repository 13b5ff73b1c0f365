/** Who made a stage, and how it differs from the one that it was made from. */

import { everyBirdOn } from '../flock/flock.ts';
import { orRefusal, Refusal } from '../input/refusal.ts';
import type { Course } from '../rules/course.ts';
import type { FlockBird, Save } from '../save/save.ts';
import { STAGES } from '../stages/journey/index.ts';
import { stageId, unpackStage } from '../stages/packing.ts';
import type { Stage } from '../stages/stage.ts';
import { writeStage } from '../stages/text.ts';
import { arrivedNames } from './arrivals.ts';

export interface Changes {
  /** The remix's gates that are new, or differ in any number or piece. */
  changed: number[];
  /** How many more gates went than came in their place. */
  removed: number;
  hasNewLand: boolean;
}

/** A copy of a Daily would be a way to rehearse it. */
export function canRemix({ stage, date }: Course): boolean {
  return !!stage && !date;
}

export function makerOf(save: Save, course: Course): FlockBird | undefined {
  return everyBirdOn(save, course).find(({ tag }) => tag === course.stage?.maker);
}

/** The stage that a remix was made from, if the player has it. */
export function originalOf(save: Save, { origin }: Stage): Stage | undefined {
  if (!origin) return undefined;
  const isOrigin = (name: string): boolean => stageId(name) === origin.id;
  const onJourney = STAGES.find(({ name }) => isOrigin(name));
  if (onJourney) return onJourney.stage;
  const name = [...Object.values(save.drafts).map((draft) => draft.name), ...arrivedNames(save)].find(
    isOrigin,
  );
  const stage = name ? orRefusal(() => unpackStage(name)) : undefined;
  return stage instanceof Refusal ? undefined : stage;
}

/** Gates are matched as the lines of two texts are, so one that is put in does not mark all that follow. */
export function changesFrom(original: Stage, remix: Stage): Changes {
  const [before, after] = [original, remix].map((stage) => writeStage(stage).split('\n').slice(1));
  // By how many gates of the remix are looked at: the most of them that the original has in the same order.
  let kept: number[][] = Array(after.length + 1).fill([]);
  for (const row of before) {
    const next: number[][] = [[]];
    for (const [gate, other] of after.entries()) {
      const longer = next[gate].length >= kept[gate + 1].length ? next[gate] : kept[gate + 1];
      next.push(row === other && kept[gate].length >= longer.length ? [...kept[gate], gate] : longer);
    }
    kept = next;
  }
  return {
    changed: [...after.keys()].filter((gate) => !kept[after.length].includes(gate)),
    removed: Math.max(0, before.length - after.length),
    hasNewLand: original.land !== remix.land,
  };
}
