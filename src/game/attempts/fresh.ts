import { type Flyer, flyerAtStart } from '../flight/flyer.ts';
import type { Racer } from '../flight/race.ts';
import type { Mode } from '../modes/mode.ts';
import { createCourse, freshCourse } from '../rules/course.ts';
import { joinRecent } from '../save/recent.ts';
import { type Change, modeKey, settingsOf } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import type { Contest, Entry, Flown } from './contest.ts';
import type { Counts, Terms } from './terms.ts';

/** Its course gets a name as each flight begins. */
export function freshContest(mode: Mode): Contest {
  return { kind: mode.crashCost === 'follower' ? 'migration' : 'fresh', course: createCourse(mode, '') };
}

/** `best` is drawn in the world, for a run that can beat it. */
export function playerOf(save: Save, flyer: Flyer, best?: number): Racer {
  return {
    flyer,
    goals: best === undefined ? undefined : { best },
    look: settingsOf(save).look,
    role: 'player',
  };
}

export function modeBest({ contest, speed }: Entry, { bests }: Save): number {
  return bests[modeKey(contest.course.mode, speed)] ?? 0;
}

/** `at` names the run among the recent ones, so that saving it again replaces it. */
export function keepRun(flown: Flown, at: number): Change {
  const { contest, speed, score, outflown } = flown;
  const key = modeKey(contest.course.mode, speed);
  return (save) => ({
    bests: { [key]: Math.max(modeBest(flown, save), score) },
    recent: { [key]: joinRecent(save.recent[key] ?? [], [{ at, score }]) },
    outflown: outflown ? { [key]: Math.max(save.outflown[key] ?? 0, outflown) } : {},
  });
}

export function flapsAndGrazes({ inputs, run }: Flown): Counts {
  return { flaps: inputs.length, grazes: run.grazes };
}

export const FRESH = {
  renew: ({ course }, _save, _now, random) => ({ kind: 'fresh', course: freshCourse(course.mode, random) }),
  best: modeBest,
  lineUp: (entry, save) => [playerOf(save, flyerAtStart(entry.contest.course), modeBest(entry, save))],
  changes: (flown) => [keepRun(flown, flown.began.at)],
  counts: flapsAndGrazes,
  isRecord: (flown, before, after) =>
    flown.score > modeBest(flown, before) && flown.score >= modeBest(flown, after),
} satisfies Terms;
