import { courseByKey } from '../flock/courses.ts';
import { withinLimits } from '../link/flaps.ts';
import { freshMigration } from '../migration/reached.ts';
import { otherBirds } from '../progress/birds.ts';
import { terrainFeats } from '../progress/terrain-feats.ts';
import type { Course } from '../rules/course.ts';
import { flockKey } from '../save/courses.ts';
import { LATEST, waitingMigration } from '../save/migration-progress.ts';
import { type Change, timestampAfter } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import type { Contest, Entry, Flown } from './contest.ts';
import { flapsAndGrazes, keepRun, modeBest, playerOf } from './fresh.ts';
import type { Terms } from './terms.ts';
import { flyerTakingUp, isAsLeft, underwayOf } from './waiting.ts';

/** What has been flown is remembered by its course, so the same one is given each time. */
let waitingOn: Course | undefined;

/** The Migration that waits, unless it is of an edition that this release does not have. */
function goingOn(save: Save): Contest<'migration'> | undefined {
  const stored = waitingMigration(save);
  if (!stored) return undefined;
  if (!waitingOn || flockKey(waitingOn) !== stored.course) waitingOn = courseByKey(stored.course);
  return waitingOn && { kind: 'migration', course: waitingOn, stored };
}

/** A run that goes on does not have to beat the best that it set itself. */
function best(entry: Entry<'migration'>, save: Save): number {
  const { stored } = entry.contest;
  const isOwn = stored?.speed === entry.speed && stored.score === modeBest(entry, save);
  return isOwn ? stored.bestBefore : modeBest(entry, save);
}

function keepWaiting(flown: Flown<'migration'>, bestBefore: number, now: number): Change {
  const underway = underwayOf(flown);
  // No save holds more than an hour of flaps, and going on from there would take back any later crash.
  const isOver = flown.isOver || withinLimits(flown.inputs).length < flown.inputs.length;
  return ({ migrations: { [LATEST]: last } }) => {
    const isSame = last?.course === underway.course && !last.finishedAt;
    const at = isSame ? last.at : timestampAfter(last, flown.began.at);
    const revision = (last?.revision ?? 0) + 1;
    return {
      migrations: { [LATEST]: { ...underway, at, bestBefore, revision, ...(isOver && { finishedAt: now }) } },
    };
  };
}

export const MIGRATION: Terms<'migration'> = {
  renew(_contest, save, _now, random) {
    const last = save.migrations[LATEST];
    return (
      goingOn(save) ?? {
        kind: 'migration',
        course: freshMigration(save, random, last && courseByKey(last.course)),
      }
    );
  },
  best,
  lineUp(entry, save) {
    const player = playerOf(save, flyerTakingUp(entry.contest), best(entry, save));
    return [{ ...player, followers: otherBirds(save, player.look) }];
  },
  changes: (flown, before, now) => [
    keepRun(flown, flown.contest.stored?.at ?? flown.began.at),
    terrainFeats(flown.contest.course, flown),
    keepWaiting(flown, best(flown, before), now.at),
  ],
  counts: flapsAndGrazes,
  isHeld(contest, lastSaved) {
    const isOwn = isAsLeft(contest, lastSaved);
    return (save) => isOwn(lastSaved ? save.migrations[LATEST] : goingOn(save)?.stored);
  },
  isRecord: (flown, before, after) =>
    flown.score > best(flown, before) && flown.score === modeBest(flown, after),
};
