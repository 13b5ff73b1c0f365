import type { Flyer } from '../flight/flyer.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Challenge, Contest } from './contest.ts';

const REWIND_TICKS = 2 * TICKS_PER_SECOND;

/**
 * Goes back to the last flap made two seconds or more before the end, and waits for a press to make
 * that flap again, so a practice run never starts already doomed. It never goes back past the start of
 * the flight, or each failure would cost another gate.
 */
export function practiceChallenge(real: Contest, flown: Flyer): Challenge {
  const { course, speed, best } = real;
  const lastSafeFlap = flown.flaps.findLast((tick) => tick <= flown.run.tick - REWIND_TICKS) ?? 0;
  const resumeAt = Math.max(lastSafeFlap, flown.firstTick);
  return () => ({
    kind: 'practice',
    course,
    speed,
    caveat: 'practice',
    best,
    lineUp: () => ({ flyer: flown.copyUpTo(resumeAt), ghosts: [], rivals: [] }),
    retry: (flyer) => practiceChallenge(real, flyer),
  });
}
