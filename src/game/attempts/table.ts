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

export function termsOf({ kind }: Contest): Terms {
  return TERMS[kind];
}
