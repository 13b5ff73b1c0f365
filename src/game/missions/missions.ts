/** The three missions that count. They follow from those done and put off, so tabs and imports merge. */

import type { Contest, Flown } from '../attempts/contest.ts';
import { isOpen, reachedStage } from '../progress/feathers.ts';
import { mergeIn } from '../save/merge.ts';
import { type Change, timestampAfter } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import { STAGES } from '../stages/journey/index.ts';
import { GOALS, type Goal } from './goals.ts';
import { MISSIONS, type Mission, type Place } from './list.ts';

const AT_A_TIME = 3;

/** Stages count from 1. It is 0 for a place that is no stage. */
export function stageAt(place: Place): number {
  return STAGES.findIndex(({ id }) => id === place) + 1;
}

export function isWithinReach(save: Save, { place }: Mission): boolean {
  return !stageAt(place) || isOpen(save, stageAt(place));
}

export function missionsDone({ missions }: Save): number {
  return Object.keys(missions).length;
}

/** The first that are left, with any that were put off last. If none of them can be flown yet, the next that can comes too. */
export function currentMissions(save: Save): Mission[] {
  const putOffAt = ({ id }: Mission): number => save.putOff[id] ?? 0;
  const left = MISSIONS.filter(({ id }) => !save.missions[id]).sort((a, b) => putOffAt(a) - putOffAt(b));
  const first = left.slice(0, AT_A_TIME);
  const reachable = left.find((mission) => isWithinReach(save, mission));
  return !reachable || first.includes(reachable) ? first : [...first.slice(0, -1), reachable];
}

export function putOff({ id }: Mission, now: number): Change {
  return (save) => ({
    putOff: { [id]: timestampAfter({ at: Math.max(0, ...Object.values(save.putOff)) }, now) },
  });
}

/** Practice, home-made stages and other versions of a Daily are nowhere. */
export function placeOf(save: Save, { kind, course, isOtherVersion }: Contest): Place | undefined {
  const { label } = course.mode;
  if (kind === 'practice' || kind === 'trial' || isOtherVersion) return undefined;
  return label === 'journey' ? STAGES[(reachedStage(save, course) ?? 0) - 1]?.id : label;
}

export function isDoneBy({ goal, count }: Mission, flown: Flown): boolean {
  const { measure, must }: Goal = GOALS[goal];
  if (must === 'atMost') return flown.finished && measure(flown) <= count;
  return must ? flown.isOver && measure(flown) === count : measure(flown) >= count;
}

/** `before` is the save as the flight began, so a mission is replaced only after it. */
export function missionsDoneBy(flown: Flown, before: Save): Mission[] {
  const place = placeOf(before, flown.contest);
  return currentMissions(before).filter((mission) => mission.place === place && isDoneBy(mission, flown));
}

export function keepMissions(done: readonly Mission[]): Change {
  return done.length
    ? mergeIn({ missions: Object.fromEntries(done.map(({ id }) => [id, true])) })
    : () => ({});
}
