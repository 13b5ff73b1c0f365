/** The one thing to say about a run that has ended, where it was no duel. */

import type { Result } from '../attempts/contest.ts';
import { WIND_UPS } from '../pilots/wind-ups.ts';
import { GATES_PER_MEDAL, MEDALS, type Medal, medalFor } from '../progress/medals.ts';
import { FINISHED } from '../rules/bird-state.ts';
import { BIRD_RADIUS, GROUND_Y } from '../rules/constants.ts';
import type { Run } from '../rules/run.ts';

export type Headline =
  'cleared' | 'record' | 'tied' | Medal | 'outflew' | 'close' | 'gates' | 'ground' | 'pipe';

/** Below this, nearly every run would be close to the best. */
const BEST_WORTH_CHASING = 3;

function isClose(score: number, best: number): boolean {
  const nearsBest = best >= BEST_WORTH_CHASING && score >= best - 1;
  return nearsBest || ((score + 1) % GATES_PER_MEDAL === 0 && score < MEDALS.length * GATES_PER_MEDAL);
}

export function hasHitGround({ y }: Run): boolean {
  return y + BIRD_RADIUS >= GROUND_Y;
}

export function headlineOf({ run, bestBefore: best, isRecord, outflown }: Result): Headline {
  const { course, ending, score } = run;
  if (ending === FINISHED) return 'cleared';
  if (isRecord) return 'record';
  if (score && score === best) return 'tied';
  if (course.terrain && score) return score === best - 1 ? 'close' : 'gates';
  if (outflown && score) return medalFor(score) ?? 'outflew';
  if (isClose(score, best)) return 'close';
  return medalFor(score) ?? (score ? 'gates' : hasHitGround(run) ? 'ground' : 'pipe');
}

/** It fell just short of the best or a medal, and the headline tells of the wind-ups. */
export function isNearMiss({ score, bestBefore, isRecord, outflown }: Result): boolean {
  return !!outflown && !isRecord && score !== bestBefore && isClose(score, bestBefore);
}

/** Fireworks are for beating a friend or every wind-up, for a finish, and for a record that is worth a medal. */
export function hasFireworks({
  contest,
  duel,
  winsDuel,
  finished,
  score,
  isRecord,
  outflown,
}: Result): boolean {
  if (duel) return !!winsDuel;
  return (
    contest.kind !== 'practice' && (outflown === WIND_UPS || finished || (isRecord && !!medalFor(score)))
  );
}
