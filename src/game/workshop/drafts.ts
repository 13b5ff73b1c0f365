/** What the Workshop keeps in the save, and finds there. */

import { orRefusal, Refusal } from '../input/refusal.ts';
import { journey, stageCourse } from '../modes/journey.ts';
import { feathersOn } from '../progress/feathers.ts';
import { type Course, createCourse } from '../rules/course.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change, CourseRecord, Save } from '../save/save.ts';
import { STAGES } from '../stages/journey/index.ts';
import { packStage, unpackStage, untitled } from '../stages/packing.ts';
import type { Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';
import { arrivedNames, isKept, isRemoved } from './arrivals.ts';
import type { Origin } from './draft-versions.ts';

export interface Draft extends Origin {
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

/** The ids of the drafts on the shelf, or else of the removed ones. The last changed comes first. */
export function draftIds({ drafts }: Save, areRemoved: boolean): string[] {
  return Object.keys(drafts)
    .filter((id) => drafts[id].name && drafts[id].removed === areRemoved)
    .sort((a, b) => drafts[b].at - drafts[a].at);
}

/** Each is unpacked only when it is asked for, so a long shelf opens as soon as a short one. */
export function* draftsIn(save: Save, areRemoved = false): Generator<Draft> {
  for (const id of draftIds(save, areRemoved)) {
    const { name, text } = save.drafts[id];
    // A later release may have stored a piece that this one does not know.
    const stage = orRefusal(() => unpackStage(name));
    if (!(stage instanceof Refusal)) yield { id, name, text, stage };
  }
}

/** A stage of the player's own that comes back with a friend's flight is among their flocks, and not here too. */
export function* receivedIn(save: Save, areRemoved = false): Generator<Course> {
  const belongs = areRemoved ? isRemoved : isKept;
  for (const name of arrivedNames(save)) {
    const course = belongs(save, { mode: journey, name }) && orRefusal(() => createCourse(journey, name));
    if (course && !(course instanceof Refusal) && !save.tags[course.stage?.maker ?? '']) yield course;
  }
}

export function finishedIn(save: Save): Course[] {
  return STAGES.filter((_, index) => feathersOn(save, index + 1).length).map(({ stage }) =>
    stageCourse(stage),
  );
}

/** The player's finishes of this stage under any title. Each comes with the key that it would have under the present title. */
function finishesOf({ courses }: Save, stage: Stage): [string, CourseRecord][] {
  const name = packStage(stage);
  const packed = untitled(name);
  return Object.keys(courses).flatMap((key): [string, CourseRecord][] => {
    if (!key.includes(packed)) return [];
    const record = courses[key];
    const [modeKey, flown] = untitled(key).split(':');
    const isFinish = record.clearedIn && modeKey.startsWith(journey.id) && flown === packed;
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
