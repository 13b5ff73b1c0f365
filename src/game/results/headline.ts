/** The one thing to say about a run that has ended, where it was no duel. */

import { GATES_PER_MEDAL, MEDALS, type Medal, medalFor } from '../progress/medals.ts';
import { FINISHED } from '../rules/bird-state.ts';
import { BIRD_RADIUS, GROUND_Y } from '../rules/constants.ts';
import type { Run } from '../rules/run.ts';

export type Headline =
  'cleared' | 'record' | 'tied' | Medal | 'outflew' | 'close' | 'gates' | 'ground' | 'pipe';

/** Below this, nearly every run would be close to the best. */
const BEST_WORTH_CHASING = 3;

export function isClose(score: number, best: number): boolean {
  const nearsBest = best >= BEST_WORTH_CHASING && score >= best - 1;
  return nearsBest || ((score + 1) % GATES_PER_MEDAL === 0 && score < MEDALS.length * GATES_PER_MEDAL);
}

/** `best` is from before the run, and `outflown` counts wind-ups. */
export function headlineOf(
  { course, ending, score, y }: Run,
  best: number,
  isRecord: boolean,
  outflown = 0,
): Headline {
  if (ending === FINISHED) return 'cleared';
  if (isRecord) return 'record';
  if (score && score === best) return 'tied';
  if (course.terrain && score) return score === best - 1 ? 'close' : 'gates';
  if (outflown) return medalFor(score) ?? 'outflew';
  if (isClose(score, best)) return 'close';
  return medalFor(score) ?? (score ? 'gates' : y + BIRD_RADIUS >= GROUND_Y ? 'ground' : 'pipe');
}

/** Fireworks are for a finish, and for a record that is worth a medal. */
export function deservesFireworks({ ending, score }: Run, isRecord: boolean): boolean {
  return ending === FINISHED || (isRecord && medalFor(score) !== undefined);
}
