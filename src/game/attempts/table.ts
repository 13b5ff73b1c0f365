import { keepMissions, missionsDoneBy } from '../missions/missions.ts';
import type { Contest, ContestKind } from './contest.ts';
import { DAILY, REPEAT } from './daily.ts';
import { FIXED } from './fixed.ts';
import { FRESH } from './fresh.ts';
import { MIGRATION } from './migration.ts';
import { PRACTICE } from './practice.ts';
import { STAGE, TRIAL } from './stage.ts';
import type { Terms } from './terms.ts';

const TERMS: { [Kind in ContestKind]: Terms<Kind> } = {
  fresh: FRESH,
  migration: MIGRATION,
  fixed: FIXED,
  stage: STAGE,
  daily: DAILY,
  repeat: REPEAT,
  practice: PRACTICE,
  trial: TRIAL,
};

/** Any flight may also do missions. */
export function termsOf({ kind }: Contest): Terms {
  const terms: Terms = TERMS[kind];
  return {
    ...terms,
    changes: (flown, before, now) => [
      keepMissions(missionsDoneBy(flown, before)),
      ...(terms.changes?.(flown, before, now) ?? []),
    ],
  };
}
