/** What the Workshop keeps in the save, and finds there. */

import { flockCourses } from '../flock/courses.ts';
import { friendsOn } from '../flock/flock.ts';
import { orRefusal, Refusal } from '../input/refusal.ts';
import { journey, stageCourse } from '../modes/journey.ts';
import { feathersOn } from '../progress/feathers.ts';
import type { Course } from '../rules/course.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change, CourseRecord, Save } from '../save/save.ts';
import { STAGES } from '../stages/journey/index.ts';
import { packStage, unpackStage, untitled } from '../stages/packing.ts';
import type { Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';

export interface Draft {
  id: string;
  /** The stage, packed. */
  name: string;
  stage: Stage;
}

/** Short and wide, so that a beginner can finish it, and with something moving from the first glance. */
export const SAMPLE: Stage = parseStage(`
  town
  240 160
  210 160  seed x=-78 y=215  slide travel=20 period=360 phase=25
  240 150  seed x=-78 y=225
  200 150  ball x=-78 y=320 drift=0 lead=68
  230 150  seed x=-78 y=215
`);

/** The drafts on the shelf, or else the removed ones. The last changed comes first. */
export function draftsIn({ drafts }: Save, areRemoved = false): Draft[] {
  return Object.entries(drafts)
    .filter(([, { name, removed }]) => name && removed === areRemoved)
    .sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([id, { name }]) => {
      // A later release may have stored a piece that this one does not know.
      const stage = orRefusal(() => unpackStage(name));
      return stage instanceof Refusal ? [] : [{ id, name, stage }];
    });
}

/** A stage that was sent is kept as its flock. */
export function receivedIn(save: Save): Course[] {
  return flockCourses(save).filter(
    (course) => course.mode.id === journey.id && friendsOn(save, course).length,
  );
}

export function finishedIn(save: Save): Course[] {
  return STAGES.filter((_, index) => feathersOn(save, index + 1).length).map(({ stage }) =>
    stageCourse(stage),
  );
}

/** The player's finishes of this stage under any title. Each comes with the key that it would have under the present title. */
function finishesOf({ courses }: Save, stage: Stage): [string, CourseRecord][] {
  const name = packStage(stage);
  return Object.entries(courses).flatMap(([key, record]): [string, CourseRecord][] => {
    const [modeKey, flown] = untitled(key).split(':');
    const isFinish = record.clearedIn && modeKey.startsWith(journey.id) && flown === untitled(name);
    return isFinish ? [[`${modeKey}:${name}`, record]] : [];
  });
}

export function isCleared(save: Save, stage: Stage): boolean {
  return finishesOf(save, stage).length > 0;
}

/** A new title makes a new course of the same flight, so its finishes come along. */
export function carryFinishes(save: Save, stage: Stage): Change[] {
  return finishesOf(save, stage).map(([key, record]) => mergeIn({ courses: { [key]: record } }));
}
