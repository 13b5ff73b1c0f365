import { Flyer } from '../flight/flyer.ts';
import { tryFrom } from '../flight/try.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import { startRun } from '../rules/run.ts';
import type { Contest, Flown, Result } from './contest.ts';
import { playerOf } from './fresh.ts';
import type { Terms } from './terms.ts';

const REWIND_TICKS = 2 * TICKS_PER_SECOND;

/**
 * Waits at the last flap made two seconds or more before a crash, so the bird is never already doomed. It never goes
 * back past where the last practice began, or each failure would cost another gate.
 */
function rewound(
  { contest: { course }, speed, inputs, ticks }: Flown,
  real: Result,
  earliest: number,
): Contest {
  const tick = Math.max(inputs.findLast((flap) => flap <= ticks - REWIND_TICKS) ?? 0, earliest);
  return { kind: 'practice', course, real, speed, tick, flaps: inputs.filter((flap) => flap < tick) };
}

export function practiceAfter(result: Result): Contest {
  return result.again.kind === 'practice' ? result.again : rewound(result, result, 0);
}

/** It saves nothing. */
export const PRACTICE: Terms<'practice'> = {
  renew: (contest) => contest,
  best: ({ contest: { real } }) => Math.max(real.bestBefore, real.score),
  lineUp: ({ contest: { course, flaps, tick } }, save) => [
    playerOf(save, new Flyer([tryFrom(startRun(course), [...flaps])], tick)),
  ],
  facts: (flown) => ({ again: rewound(flown, flown.contest.real, flown.contest.tick) }),
};
